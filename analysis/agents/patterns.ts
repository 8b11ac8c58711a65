/** Patterns are commands, paths, hosts and tool names in which `*` stands for anything. */

const MOST_ALTERNATIVES = 64;
const LONGEST_EXPRESSION = 1000;

/** Whether all that `narrow` matches is matched by `wide` too. */
export function covers(wide: string, narrow: string): boolean {
  // `git *` also matches a bare `git`, and `**/.env` one at the top.
  const forms = [wide, wide.replace(/ \*$/, ""), wide.replace(/^\*\*\//, "")];
  return forms.some((form) => matches(form, narrow));
}

function matches(pattern: string, text: string): boolean {
  const [first = "", ...pieces] = pattern.split("*");
  const last = pieces.pop();
  if (last === undefined) return first === text;
  if (!text.startsWith(first)) return false;
  let offset = first.length;
  for (const piece of pieces) {
    const found = text.indexOf(piece, offset);
    if (found === -1) return false;
    offset = found + piece.length;
  }
  return text.slice(offset).endsWith(last);
}

export function isEverything(pattern: string): boolean {
  return /^[* /]*$/.test(pattern) && pattern.includes("*") && !pattern.startsWith("/");
}

/** Patterns that match at least what a regular expression does. The expression is never run. */
export function patternsOfExpression(source: string, isWhole = false): string[] {
  if (source.length > LONGEST_EXPRESSION) return ["*"];
  return expandGroups(source.replace(/\\[()|]/g, "_")).map((alternative) => {
    const start = isWhole || alternative.startsWith("^") ? "" : "*";
    const end = isWhole || alternative.endsWith("$") ? "" : "*";
    const plain = alternative
      .replace(/^\^|\$$/g, "")
      .replace(/\\b$/, " ")
      .replaceAll("\\b", "")
      .replace(/\\s[+*]?/g, " ");
    // From the first piece of syntax on, anything may match.
    const [known = ""] = /^(?:(?:\\\W|[^\\.[*+?{])(?![*?{]))*/.exec(plain) ?? [];
    const rest = known.length < plain.length ? "*" : end;
    return `${start}${known.replace(/\\(\W)/g, "$1")}${rest}`.replace(/\*+/g, "*");
  });
}

function expandGroups(source: string): string[] {
  const done: string[] = [];
  const waiting = [source];
  for (let step = 0, next; (next = waiting.pop()) !== undefined; step++) {
    if (step > MOST_ALTERNATIVES) return [source.replace(/\(.*/s, ".*"), ...topLevelRest(source)];
    const group = /\((?:\?:)?([^()]*)\)([?*+]?)/.exec(next);
    if (!group) {
      done.push(...next.split("|"));
      continue;
    }
    const [whole, inner = "", repeat] = group;
    const isAssertion = inner.startsWith("?");
    const more = repeat === "*" || repeat === "+" ? ".*" : "";
    const taken = inner.split("|").map((choice) => choice + more);
    const choices = isAssertion
      ? [""]
      : [...taken, ...(repeat === "?" || repeat === "*" ? [""] : [])];
    for (const choice of choices) waiting.push(next.replace(whole, () => choice));
  }
  return [...new Set(done)];
}

/** An alternative outside the groups of an expression too large to expand could be anything. */
function topLevelRest(source: string): string[] {
  return source.replace(/\([^()]*\)/g, "").includes("|") ? [".*"] : [];
}
