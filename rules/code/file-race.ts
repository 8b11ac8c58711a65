import type { Program } from "../../analysis/syntax/program.js";
import { patternAt } from "../../analysis/code/security/patterns.js";
import type { Node, NodeOf } from "../../analysis/syntax/tree.js";
import { descendantsOf } from "../../analysis/syntax/walk.js";
import { code } from "../../core/prose.js";
import { type Occurrence, patternRule } from "./pattern-rule.js";

const IS_ATOMIC = /["']\w?x[b+]?["']|O_EXCL|O_NOFOLLOW/;

export const fileRace = patternRule({
  id: "code/file-race",
  title: "A file is checked, then used by name",
  level: "warn",
  cwe: ["CWE-367"],
  fix: "Open the file once and check the handle. To create it, use the exclusive flag: `wx`, `x` or `O_EXCL`.",
  find: (program) => program.all("if").flatMap((statement) => racesIn(program, statement)),
});

function racesIn(program: Program, statement: NodeOf<"if">): Occurrence[] {
  const parent = program.parentOf(statement);
  const siblings = parent?.kind === "block" ? parent.body : [statement];
  const position = siblings.indexOf(statement);
  const previous = siblings[position - 1];
  const stored =
    previous?.kind === "assign" && /stat/i.test(program.textOf(previous)) ? [previous] : [];
  const [probe] = nodesIn([statement.test, ...stored]).flatMap(
    (node) => patternAt(program, node, "exists-test", "link-test", "stat") ?? [],
  );
  const path = probe?.operands[0];
  if (!probe || !path) return [];

  const last = statement.then.kind === "block" ? statement.then.body.at(-1) : statement.then;
  const leaves = last?.kind === "return" || last?.kind === "throw";
  const later = leaves ? siblings.slice(position + 1, position + 6) : [];
  const isAbsentInBranch =
    (statement.test.kind === "unary" && statement.test.operator === "!") ||
    nodesIn([statement.test]).some((node) => patternAt(program, node, "missing-file"));
  const isVouching = probe.kind === "link-test";
  if (probe.kind === "stat" && !isAbsentInBranch) return [];
  const whereAbsent = isAbsentInBranch ? [statement.then] : later;
  const use = nodesIn(isVouching ? [statement.then, ...later] : whereAbsent)
    .flatMap((node) => patternAt(program, node, isVouching ? "file-open" : "file-write") ?? [])
    .find(({ operands: [opened] }) => opened && program.textOf(opened) === program.textOf(path));
  if (!use || IS_ATOMIC.test(program.textOf(use.node))) return [];
  const message = `${code(program.textOf(path))} is checked with ${code(probe.word)} and then opened by name. In between, another process can put a link or a file of its own there.`;
  return [{ node: use.node, identity: `${probe.word} ${use.word}`, message }];
}

function nodesIn(roots: Node[]): Node[] {
  return roots.flatMap((root) =>
    descendantsOf(root, ({ kind }) => kind !== "if" && kind !== "function"),
  );
}
