import type { Program } from "../../analysis/syntax/program.js";
import { constantOf, optionOf, qualifiedNameOf } from "../../analysis/syntax/resolve.js";
import { factsOf, importsAny, wordOf } from "../../analysis/code/security/calls.js";
import type { Call } from "../../analysis/syntax/tree.js";
import { code } from "../../core/prose.js";
import { lineWith, patternRule } from "./pattern-rule.js";

const CHECKS_ENTRIES = /is_relative_to|commonpath|startswith|is_within|_filter\b|is_safe/;

export const unsafeExtraction = patternRule({
  id: "code/unsafe-extraction",
  title: "An archive is unpacked wherever its entries say",
  level: "review",
  cwe: ["CWE-22"],
  fix: 'Pass `filter="data"` to `tarfile`, and leave `preservePaths` off in `tar`.',
  mentions: /extract|preservePaths/,
  find: (program) =>
    program
      .all("call")
      .filter((call) => isUnfiltered(program, call) || keepsPaths(program, call))
      .map((node) => {
        const canAddFilter =
          program.language.id === "python" &&
          !optionOf(program, node, "filter") &&
          !/,\s*\)$/.test(program.textOf(node));
        const filtered = `${program.textOf(node).slice(0, -1)}${node.args.length > 0 ? ", " : ""}filter="data")`;
        return {
          node,
          identity: "extract",
          message: `${code(program.textOf(node.callee))} trusts the names in the archive, so an entry with \`..\` or a link can write outside the target folder.`,
          suggestion: canAddFilter ? lineWith(program, node, filtered) : undefined,
        };
      }),
});

/** `zipfile` cleans its entries' names, and `tarfile` does so only from Python 3.14. */
function isUnfiltered(program: Program, call: Call): boolean {
  const { method, receiver, owner } = factsOf(program, call);
  if (!/^extract(all)?$/.test(method) || !receiver || !importsAny(program, /^tarfile$/))
    return false;
  const archive = qualifiedNameOf(program, receiver);
  if (!(archive?.startsWith("tarfile.") ?? /tar|^tf$/i.test(owner))) return false;
  const filter = optionOf(program, call, "filter");
  if (filter) return constantOf(program, filter) === "fully_trusted";
  const members = optionOf(program, call, "members");
  return (
    (!members || wordOf(members) === "getmembers") &&
    !CHECKS_ENTRIES.test(program.textOf(program.enclosing(call, "function") ?? program.root))
  );
}

function keepsPaths(program: Program, call: Call): boolean {
  const option =
    /^tar\.(x|extract)$/.test(factsOf(program, call).name) &&
    optionOf(program, call, "preservePaths");
  return !!option && constantOf(program, option) === true;
}
