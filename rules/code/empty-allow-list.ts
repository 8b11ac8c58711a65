import type { Program } from "../../analysis/syntax/program.js";
import { constantOf } from "../../analysis/syntax/resolve.js";
import { wordOf, wordsOf } from "../../analysis/code/security/calls.js";
import { patternAt } from "../../analysis/code/security/patterns.js";
import type { Node } from "../../analysis/syntax/tree.js";
import { code } from "../../core/prose.js";
import { patternRule } from "./pattern-rule.js";

const ALLOW_LIST =
  /\b(allowed|trusted|permitted) (domains|hosts|origins|ips|paths|dirs|directories|roots|commands|urls)\b|\b(allow ?list|white ?list)\b/;

export const emptyAllowList = patternRule({
  id: "code/empty-allow-list",
  title: "An empty allow-list allows everything",
  level: "warn",
  cwe: ["CWE-693"],
  advisories: ["CVE-2025-66479"],
  fix: "Let an empty list refuse everything. Give “no restriction” a value of its own.",
  mentions: /allow|white_?list|trusted|permitted/i,
  find: (program) =>
    program.nodes.flatMap((node) => {
      const test = emptinessTestOf(program, node);
      if (
        !test ||
        !ALLOW_LIST.test(wordsOf(wordOf(test.list))) ||
        !skipsEnforcement(program, node, test)
      )
        return [];
      const message = `When ${code(program.textOf(test.list))} is empty the check is skipped, so a policy that allows nothing allows everything.`;
      return { node, identity: "empty", message };
    }),
});

interface EmptinessTest {
  list: Node;
  isTrueIfEmpty: boolean;
}

function emptinessTestOf(program: Program, node: Node): EmptinessTest | null {
  if (node.kind === "unary" && node.operator === "!") {
    const inner = emptinessTestOf(program, node.operand);
    return inner && { ...inner, isTrueIfEmpty: !inner.isTrueIfEmpty };
  }
  if (node.kind === "binary") {
    const list = constantOf(program, node.right) === 0 ? measuredBy(program, node.left) : null;
    return list && { list, isTrueIfEmpty: node.operator.startsWith("=") };
  }
  const isTruthyList =
    program.language.semantics.emptyListIsFalse && (node.kind === "name" || node.kind === "member");
  const list = measuredBy(program, node) ?? (isTruthyList ? node : null);
  return list && { list, isTrueIfEmpty: false };
}

function measuredBy(program: Program, node: Node): Node | null {
  return patternAt(program, node, "list-size")?.operands[0] ?? null;
}

function skipsEnforcement(
  program: Program,
  test: Node,
  { list, isTrueIfEmpty }: EmptinessTest,
): boolean {
  const parent = program.parentOf(test);
  const name = program.textOf(list);
  if (
    parent?.kind === "binary" &&
    parent.left === test &&
    program.textOf(parent.right).includes(name)
  ) {
    const isNegated = /^(!|not\b)|\bnot in\b/.test(program.textOf(parent.right));
    return isTrueIfEmpty
      ? parent.operator === "||" && !isNegated
      : parent.operator === "&&" && isNegated;
  }
  const statement =
    parent?.kind === "binary" && parent.operator === "||" ? program.parentOf(parent) : parent;
  if (statement?.kind !== "if" || !isTrueIfEmpty) return false;
  const [first] = statement.then.kind === "block" ? statement.then.body : [statement.then];
  return (
    first?.kind === "return" &&
    first.value !== null &&
    (constantOf(program, first.value) === true || wordOf(first.value) === "next")
  );
}
