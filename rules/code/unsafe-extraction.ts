import type { Program } from "../../analysis/syntax/program.js";
import { optionOf } from "../../analysis/syntax/resolve.js";
import { patternAt, patternsOf } from "../../analysis/code/security/patterns.js";
import type { Call } from "../../analysis/syntax/tree.js";
import { code } from "../../core/prose.js";
import { lineWith, patternRule } from "./pattern-rule.js";

export const unsafeExtraction = patternRule({
  id: "code/unsafe-extraction",
  title: "An archive is unpacked wherever its entries say",
  level: "review",
  cwe: ["CWE-22"],
  fix: "Turn on the library's own check of entries, or refuse each entry that leads outside the folder.",
  find: (program) =>
    patternsOf(program, "extraction").flatMap(({ node, fix, suggest }) => {
      if (node.kind !== "call" || patternAt(program, node, "safe-extraction")) return [];
      return {
        node,
        identity: "extract",
        message: `${code(program.textOf(node.callee))} trusts the names in the archive, so an entry with \`..\` or a link can write outside the target folder.`,
        fix,
        suggestion: suggest && withArgument(program, node, suggest),
      };
    }),
});

/** The line with one more named argument, unless the call has it already. */
function withArgument(program: Program, call: Call, argument: string): string | undefined {
  const text = program.textOf(call);
  const name = /^\w*/.exec(argument)?.[0] ?? "";
  if (optionOf(program, call, name) || /,\s*\)$/.test(text)) return undefined;
  return lineWith(
    program,
    call,
    `${text.slice(0, -1)}${call.args.length > 0 ? ", " : ""}${argument})`,
  );
}
