import type { RegexDialect } from "../../languages/language.js";
import type { Program } from "../../syntax/program.js";
import { constantOf } from "../../syntax/resolve.js";
import { factsOf } from "../security/calls.js";
import { HOLE, outlineOf } from "../security/text.js";
import type { Node } from "../../syntax/tree.js";
import { descendantsOf, stringOf } from "../../syntax/walk.js";

/** A regular expression, in JavaScript's syntax whatever it was written in. */
export interface Expression {
  node: Node;
  source: string;
  flags: string;
  /** It is tried at the start of the text only, as by Python's `match`. */
  isAnchored: boolean;
}

/** A repeated group or class, which ordinary text does not have. */
const PATTERN_SIGNS = [/\(\?:|\[\^/, /\)[*+]/];

/** None in a language whose expressions run in linear time. */
export function expressionsOf(program: Program): Expression[] {
  const dialect = program.language.regex;
  if (!dialect) return [];
  const written = program.all("regex").map((node) => ({
    node,
    source: node.pattern,
    flags: node.flags,
    isAnchored: node.flags.includes("y"),
  }));
  const compiled = program.all("call").flatMap((call) => {
    const { name } = factsOf(program, call);
    const [pattern, flags] = call.args;
    if (!pattern || !dialect.compilers.test(name)) return [];
    const translated = dialect.translate(outlineOf(program, pattern).replaceAll(HOLE, "x"), {
      code: program.textOf({ start: pattern.end, end: call.end }),
      value: String((flags && constantOf(program, flags)) ?? ""),
    });
    return { node: call, ...translated, isAnchored: dialect.anchored?.test(name) ?? false };
  });
  const fragments = compiled.length > 0 ? fragmentsOf(program, dialect, compiled) : [];
  return [...written, ...compiled, ...fragments];
}

/** Patterns that are kept as strings, and compiled somewhere else in the file. */
function fragmentsOf(
  program: Program,
  dialect: RegexDialect,
  compiled: Expression[],
): Expression[] {
  const direct = new Set(compiled.flatMap(({ node }) => descendantsOf(node)));
  return program.all("literal").flatMap((node) => {
    const text = stringOf(node) ?? "";
    if (
      direct.has(node) ||
      text.length > 2000 ||
      !PATTERN_SIGNS.every((sign) => sign.test(text)) ||
      compiled.some(({ source }) => source.includes(text))
    )
      return [];
    return { node, ...dialect.translate(text, null), isAnchored: true };
  });
}
