import type { Program } from "../../analysis/syntax/program.js";
import { patternAt } from "../../analysis/code/security/patterns.js";
import type { Node } from "../../analysis/syntax/tree.js";
import { descendantsOf, stringOf } from "../../analysis/syntax/walk.js";
import { code, listOf } from "../../core/prose.js";
import { patternRule } from "./pattern-rule.js";

const OTHER_SCHEMES = ["data", "vbscript"];

export const incompleteSchemeCheck = patternRule({
  id: "code/incomplete-scheme-check",
  title: "A list of unsafe URL schemes has a gap",
  level: "warn",
  cwe: ["CWE-79", "CWE-184"],
  fix: "Allow `http:`, `https:` and `mailto:`, and refuse all other schemes.",
  mentions: /javascript/i,
  find: (program) =>
    [...program.all("literal"), ...program.all("regex")]
      .filter((node) => refusesScripts(program, node))
      .flatMap((node) => {
        const nearby = descendantsOf(
          program.enclosing(node, "function") ?? program.parentOf(node) ?? node,
        ).map(textIn);
        const missing = OTHER_SCHEMES.filter(
          (scheme) => !nearby.some((text) => new RegExp(`\\b${scheme}\\b`).test(text)),
        );
        const names = listOf(missing.map((scheme) => code(`${scheme}:`)));
        // One for each scheme, so that closing one gap of two is not a new finding.
        return missing.map((identity) => ({
          node,
          identity,
          message: `This refuses \`javascript:\` links, but not ${names}, which can carry a script too.`,
        }));
      }),
});

function textIn(node: Node): string {
  return (node.kind === "regex" ? node.pattern : (stringOf(node) ?? "")).toLowerCase();
}

function refusesScripts(program: Program, node: Node): boolean {
  const text = textIn(node);
  const parent = program.parentOf(node);
  if (node.kind === "regex") return /javascript[\w|)]{0,40}(\\s\*)?:/.test(text);
  if (parent?.kind === "list")
    return (
      text === "javascript:" ||
      (text === "javascript" &&
        parent.items.some((item) => /^(vbscript|data|file)$/.test(textIn(item))))
    );
  if (text !== "javascript:") return false;
  return parent?.kind === "binary"
    ? parent.operator !== "+"
    : parent?.kind === "call" && patternAt(program, parent, "text-search") !== null;
}
