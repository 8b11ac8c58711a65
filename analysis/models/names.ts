/**
 * Lists of names, as the models write them. `fs.{read,write}File{,Sync}` stands for four names, `*`
 * for part of one word, `**` for anything and `[A-Z]` for one letter. `!name` takes names out again.
 */
export type Names = readonly string[];

const SYNTAX = /\*\*|\[(?:A-Z|a-z|0-9|[A-Za-z\d])+\]|\W/g;
const MEANINGS: Partial<Record<string, string>> = {
  "**": ".*",
  "*": "\\w*",
  "{": "(?:",
  ",": "|",
  "}": ")",
};

const compiled = [new WeakMap<Names, RegExp>(), new WeakMap<Names, RegExp>()] as const;

export function isAmong(name: string, names: Names, ignoresCase = false): boolean {
  const known = compiled[ignoresCase ? 1 : 0];
  let pattern = known.get(names);
  if (!pattern) known.set(names, (pattern = patternFor(names, ignoresCase)));
  return pattern.test(name);
}

export function patternFor(names: Names, ignoresCase = false): RegExp {
  const anyOf = (some: Names) => `(?:${some.map(sourceOf).join("|") || "(?!)"})$`;
  const wanted = names.filter((name) => !name.startsWith("!"));
  const unwanted = names.filter((name) => name.startsWith("!")).map((name) => name.slice(1));
  return new RegExp(`^(?!${anyOf(unwanted)})${anyOf(wanted)}`, ignoresCase ? "i" : "");
}

function sourceOf(name: string): string {
  return name.replace(SYNTAX, (sign) => MEANINGS[sign] ?? (sign.length > 1 ? sign : `\\${sign}`));
}
