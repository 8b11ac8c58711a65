import type { Program } from "../../analysis/syntax/program.js";
import { constantOf, valueOf } from "../../analysis/syntax/resolve.js";
import { type Pattern, patternsOf } from "../../analysis/code/security/patterns.js";
import { code } from "../../core/prose.js";
import { lineWith, type Occurrence, patternRule } from "./pattern-rule.js";

const SPECIAL = /^\\?(['"<>&`\\]|\[['"<>&`\\]+\])$/;
const ESCAPED = /^(\\|&#?\w+;|%[\dA-F]{2}|''|"")/i;
const CLIMB = /^(\\?\/)?\\?\.\\?\.(\\?\/)?$/;

export const incompleteEscaping = patternRule({
  id: "code/incomplete-escaping",
  title: "A replacement leaves what it should remove",
  level: "warn",
  cwe: ["CWE-116"],
  fix: "Use a library's escaping function, or refuse the value instead of repairing it.",
  find: (program) =>
    patternsOf(program, "replace-first", "replace-all").flatMap(
      (found) => faultIn(program, found) ?? [],
    ),
});

function faultIn(program: Program, found: Pattern): Occurrence | null {
  const { node: call, word: method, suggest } = found;
  const [written, second] = found.operands;
  if (call.kind !== "call" || !written || !second) return null;
  // A `while` loop repeats the replacement until nothing is left.
  if (program.enclosing(call, "loop")?.over === null) return null;
  const pattern = valueOf(program, written);
  const needle = pattern.kind === "regex" ? pattern.pattern : constantOf(program, pattern);
  const replacement = constantOf(program, second);
  if (typeof needle !== "string" || typeof replacement !== "string") return null;
  const isFirstOnly =
    found.kind === "replace-first" && !(pattern.kind === "regex" && pattern.flags.includes("g"));
  const shown = code(`${method}(${program.textOf(written)}, …)`);

  if (isFirstOnly && SPECIAL.test(needle) && ESCAPED.test(replacement)) {
    const isPlain = written.kind === "literal" && call.callee.kind === "member";
    const name = { ...call.callee, start: call.callee.end - method.length };
    return {
      node: written,
      message: `${shown} escapes only the first match, so a second one gets through.`,
      fix: found.fix,
      suggestion: isPlain && suggest ? lineWith(program, name, suggest) : undefined,
    };
  }
  const canReform =
    (CLIMB.test(needle) && (isFirstOnly || needle.includes("/"))) ||
    /^<(script|iframe)/i.test(needle);
  return canReform && replacement === ""
    ? {
        node: written,
        message: `${shown} makes one pass, and what is left can join up into the same text again.`,
      }
    : null;
}
