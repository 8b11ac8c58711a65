import type { Models } from "../../models/schema.js";
import type { Program } from "../../syntax/program.js";
import { constantOf } from "../../syntax/resolve.js";
import { type Check, EVERY_WEAKNESS } from "../../taint/model.js";
import type { Call, Node } from "../../syntax/tree.js";
import { lastNameOf } from "../../syntax/walk.js";
import { factsOf } from "./calls.js";
import { weaknessesOfNeedle, weaknessesOutsideAlphabet, URL_WEAKNESSES } from "./defences.js";
import { presumed } from "./weaknesses.js";
import { outlineOf, patternOf } from "./text.js";

/** If `test` has this outcome, `subject` is safe from these weaknesses. */
export function proves(
  test: Node | null,
  subject: Node,
  holdsWhen: boolean | null,
  clears: Check["clears"],
): Check[] {
  return [{ subject, holdsWhen, clears, defence: test }];
}

/** A value that was searched for some text, and does not hold it. */
export function search(test: Node, subject: Node, needle: string): Check[] {
  const clears = weaknessesOfNeedle(needle);
  return clears.length > 0 || needle === "\0" ? proves(test, subject, false, clears) : [];
}

export function prefixChecks(program: Program, test: Node, subject: Node, prefix: Node): Check[] {
  const text = outlineOf(program, prefix);
  const holds = (clears: Check["clears"]) => proves(test, subject, true, clears);
  if (/^\w+:\/\/./.test(text)) return holds(URL_WEAKNESSES);
  if (/^http/.test(text)) return holds(["opener"]);
  if (text === "/") return holds([]);
  if (/^(\.\.|-|\/[/\\])|javascript/.test(text)) return search(test, subject, text);
  if (!/^[\0/]|[\0/\\]$/.test(text)) return /^\w/.test(text) ? holds(["argument", "key"]) : [];
  // A path that still holds `..` starts with its root whatever it leads to.
  return holds((marks) =>
    marks.includes("normalized") || marks.includes("low-confidence") || !marks.includes("composed")
      ? ["path", ...URL_WEAKNESSES]
      : URL_WEAKNESSES,
  );
}

/** A regular expression that must match the whole value limits its alphabet. Any other is a search. */
export function patternChecks(
  program: Program,
  call: Call,
  row: Models["guards"][number],
  [first, second]: [Node, Node],
): Check[] {
  const [expression, subject] = row["pattern-comes-second"] ? [second, first] : [first, second];
  const pattern = patternOf(program, expression) ?? constantOf(program, expression);
  if (typeof pattern !== "string") {
    const name = lastNameOf(expression) ?? factsOf(program, call).name;
    const isNamed = /valid|safe|allow|regex|pattern|_re$/i.test(name);
    return proves(call, subject, null, isNamed ? presumed(EVERY_WEAKNESS) : []);
  }
  const found = weaknessesOfNeedle(pattern);
  const isStartFixed = row.anchors === "start" || /^(\^|\\A)/.test(pattern);
  const isWhole = row.anchors === "both" || (isStartFixed && /(\$|\\[Zz])$/.test(pattern));
  if (isWhole && !pattern.includes("__proto__"))
    return proves(call, subject, true, weaknessesOutsideAlphabet(pattern) ?? found);
  const kept = /^\[\^(.+)\][+*]?$/s.exec(pattern)?.[1];
  if (kept !== undefined)
    return proves(call, subject, false, weaknessesOutsideAlphabet(`[${kept}]`) ?? []);
  const namesHost = /^\^https?\??:.*\\\./.test(pattern) || /localhost|127\\?\./.test(pattern);
  return proves(call, subject, null, [...found, ...(namesHost ? presumed(...URL_WEAKNESSES) : [])]);
}
