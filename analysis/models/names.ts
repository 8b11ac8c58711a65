/**
 * Lists of names, as the models write them. `fs.{read,write}File{,Sync}` stands for four names, `*`
 * for part of one word, `**` for anything and `[A-Z]` for one letter. `!name` takes names out again.
 */
export type Names = readonly string[];

const SYNTAX = /\*\*|\[(?:A-Z|a-z|0-9|[A-Za-z\d])+\]|\W/g;
const WITHOUT_WILDCARDS = /^(?:[^*[{},]|\{[^*[{}]*\})*$/;
const MEANINGS: Partial<Record<string, string>> = {
  "**": ".*",
  "*": "\\w*",
  "{": "(?:",
  ",": "|",
  "}": ")",
};

/** Of a longer word only both ends are matched, which bounds the time that a hostile one takes. */
const LONGEST_WORD = 400;
/** For names that users write. Each wildcard multiplies the time by the length of the word. */
const LIMITS = { characters: 200, wildcards: 2, combinations: 64 };

type NameTest = (word: string) => boolean;

const compiled = [new WeakMap<Names, NameTest>(), new WeakMap<Names, NameTest>()] as const;

export function isAmong(name: string, names: Names, ignoresCase = false): boolean {
  const known = compiled[ignoresCase ? 1 : 0];
  let isListed = known.get(names);
  if (!isListed) known.set(names, (isListed = compile(names, ignoresCase)));
  return isListed(name);
}

function compile(names: Names, ignoresCase: boolean): NameTest {
  const listed = (some: Names) => testFor(some, ignoresCase);
  const isWanted = listed(names.filter((name) => !name.startsWith("!")));
  const isUnwanted = listed(names.flatMap((name) => (name.startsWith("!") ? name.slice(1) : [])));
  return (word) => isWanted(word) && !isUnwanted(word);
}

/** The models have hundreds of lists, and a set is far cheaper to make than a regular expression. */
function testFor(names: Names, ignoresCase: boolean): NameTest {
  const fold = (word: string) => (ignoresCase ? word.toLowerCase() : word);
  const plain = names.filter((name) => WITHOUT_WILDCARDS.test(name));
  const spellings = new Set(plain.flatMap(spellingsOf).map(fold));
  const sources = names.filter((name) => !WITHOUT_WILDCARDS.test(name)).map(sourceOf);
  if (sources.length === 0) return (word) => spellings.has(fold(word));
  const pattern = new RegExp(`^(?:${sources.join("|")})$`, ignoresCase ? "i" : "");
  return (word) =>
    spellings.has(fold(word)) || pattern.test(word.length > LONGEST_WORD ? endsOf(word) : word);
}

function spellingsOf(name: string): string[] {
  const [, start = "", choices, end = ""] = /^(.*)\{(.*?)\}(.*)$/s.exec(name) ?? [];
  if (choices === undefined) return [name];
  return spellingsOf(start).flatMap((each) =>
    choices.split(",").map((choice) => each + choice + end),
  );
}

function endsOf(word: string): string {
  return word.slice(0, LONGEST_WORD / 2) + word.slice(-LONGEST_WORD / 2);
}

/** Why a name could take too long to match, as the end of a sentence about it. */
export function slownessOf(name: string): string | null {
  const { characters, wildcards, combinations } = LIMITS;
  if (name.length > characters) return `has a name of more than ${characters} characters`;
  if ((name.match(/\*\*?/g)?.length ?? 0) > wildcards)
    return `has a name with more than ${wildcards} wildcards`;
  const choices = name.match(/\{[^{}]*\}/g)?.map((braces) => braces.split(",").length) ?? [];
  return choices.reduce((product, count) => product * count, 1) > combinations
    ? `has a name whose braces make more than ${combinations} combinations`
    : null;
}

function sourceOf(name: string): string {
  return name.replace(SYNTAX, (sign) => MEANINGS[sign] ?? (sign.length > 1 ? sign : `\\${sign}`));
}
