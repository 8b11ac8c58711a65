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

const PYTHON_CALLS = /^(re|regex)\.(compile|match|fullmatch|search|subn?|findall|finditer|split)$/;
/** A repeated group or class, which ordinary text does not have. */
const PATTERN_SIGNS = [/\(\?:|\[\^/, /\)[*+]/];

/** Go is left out, as its expressions run in linear time. */
export function expressionsOf(program: Program): Expression[] {
  if (program.language.id === "go") return [];
  const written = program.all("regex").map((node) => ({
    node,
    source: node.pattern,
    flags: node.flags,
    isAnchored: node.flags.includes("y"),
  }));
  const compiled = program.all("call").flatMap((call) => {
    const { name, method } = factsOf(program, call);
    const [pattern, flags] = call.args;
    if (!pattern || (name !== "RegExp" && !PYTHON_CALLS.test(name))) return [];
    const outline = outlineOf(program, pattern);
    const source = outline.replaceAll(HOLE, "x");
    if (name === "RegExp")
      return {
        node: call,
        source,
        flags: String((flags && constantOf(program, flags)) ?? ""),
        isAnchored: false,
      };
    return {
      node: call,
      ...fromPython(source, program.textOf({ start: pattern.end, end: call.end })),
      isAnchored: method.endsWith("match"),
    };
  });
  return [...written, ...compiled, ...(compiled.length > 0 ? fragmentsOf(program, compiled) : [])];
}

/** Patterns that are kept as strings, and compiled somewhere else in the file. */
function fragmentsOf(program: Program, compiled: Expression[]): Expression[] {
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
    const flags = text.includes("\n") ? "re.X" : "";
    return {
      node,
      ...(program.language.id === "python" ? fromPython(text, flags) : { source: text, flags: "" }),
      isAnchored: true,
    };
  });
}

function fromPython(pattern: string, flagText: string): { source: string; flags: string } {
  const inline = /^\(\?([aiLmsux]+)\)/.exec(pattern);
  const has = (letter: string, name: string) =>
    inline?.[1]?.includes(letter) === true ||
    new RegExp(`\\.(${letter.toUpperCase()}|${name})\\b`).test(flagText);
  const body = pattern.slice(inline?.[0].length ?? 0);
  const compact = has("x", "VERBOSE")
    ? body.replace(/\\.|\[(?:\\.|[^\]\\]){0,200}\]|(\s+|#.*)/g, (whole, gap?: string) =>
        gap ? "" : whole,
      )
    : body;
  return {
    source: compact
      .replaceAll("(?P<", "(?<")
      .replace(/\(\?P=(\w+)\)/g, "\\k<$1>")
      .replaceAll("\\A", "^")
      .replaceAll("\\Z", "$"),
    flags:
      (has("i", "IGNORECASE") ? "i" : "") +
      (has("s", "DOTALL") ? "s" : "") +
      (has("m", "MULTILINE") ? "m" : ""),
  };
}
