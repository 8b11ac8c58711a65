import type { Program } from "../../syntax/program.js";
import { constantOf } from "../../syntax/resolve.js";
import { type Check, EVERY_WEAKNESS } from "../../taint/model.js";
import type { Node } from "../../syntax/tree.js";
import { lastNameOf } from "../../syntax/walk.js";
import type { CallFacts } from "./calls.js";
import { weaknessesOfNeedle, weaknessesOutsideAlphabet, URL_WEAKNESSES } from "./defences.js";
import { presumed } from "./weaknesses.js";
import { outlineOf, patternOf } from "./text.js";

/** A value that was searched for some text, and does not hold it. */
export function search(test: Node, subject: Node, needle: string): Check[] {
  const clears = weaknessesOfNeedle(needle);
  return clears.length > 0 || needle === "\0"
    ? [{ subject, holdsWhen: false, clears, defence: test }]
    : [];
}

export function prefixChecks(program: Program, test: Node, subject: Node, prefix: Node): Check[] {
  const text = outlineOf(program, prefix);
  const holds = (clears: Check["clears"]): Check[] => [
    { subject, holdsWhen: true, clears, defence: test },
  ];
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

export function patternChecks(
  program: Program,
  { call, name, method }: CallFacts,
  first: Node,
  second: Node,
): Check[] {
  const isPatternSecond = program.language.id === "javascript" && /^(match|search)$/.test(method);
  const [expression, subject] = isPatternSecond ? [second, first] : [first, second];
  const pattern = patternOf(program, expression) ?? constantOf(program, expression);
  if (typeof pattern !== "string") {
    const isNamed = /valid|safe|allow|regex|pattern|_re$/i.test(lastNameOf(expression) ?? name);
    return [
      { subject, holdsWhen: null, clears: isNamed ? presumed(EVERY_WEAKNESS) : [], defence: call },
    ];
  }
  const isStartFixed =
    /^(\^|\\A)/.test(pattern) || (program.language.id === "python" && method !== "search");
  const isWhole = method === "fullmatch" || (isStartFixed && /(\$|\\[Zz])$/.test(pattern));
  if (isWhole && !pattern.includes("__proto__")) {
    return [
      {
        subject,
        holdsWhen: true,
        clears: weaknessesOutsideAlphabet(pattern) ?? weaknessesOfNeedle(pattern),
        defence: call,
      },
    ];
  }
  const kept = /^\[\^(.+)\][+*]?$/s.exec(pattern)?.[1];
  if (kept !== undefined)
    return [
      {
        subject,
        holdsWhen: false,
        clears: weaknessesOutsideAlphabet(`[${kept}]`) ?? [],
        defence: call,
      },
    ];
  const namesHost = /^\^https?\??:.*\\\./.test(pattern) || /localhost|127\\?\./.test(pattern);
  return [
    {
      subject,
      holdsWhen: null,
      clears: [...weaknessesOfNeedle(pattern), ...(namesHost ? presumed(...URL_WEAKNESSES) : [])],
      defence: call,
    },
  ];
}
