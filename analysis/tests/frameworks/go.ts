import type { Program } from "../../code/program.js";
import type { Node } from "../../code/tree.js";
import { descendantsOf, dottedNameOf, lastNameOf, stringOf } from "../../code/walk.js";
import type { Mark } from "../model.js";
import { type Declaration, type Framework, markAt } from "./framework.js";

const TEST_NAME = /^(Test|Fuzz)(?![a-z]|Main$)/;
/** The usual names of a `testing.T`, and testify's way to reach it. */
const SKIP = /^(t|tt|tb|b|f|\w+\.T\(\))\.Skip(f|Now)?$/;
const BUILD_CONSTRAINT = "//go:build ";

export const go: Framework = { declarationOf, markOf, fileMarks };

function declarationOf(program: Program, node: Node): Declaration | null {
  if (node.kind === "function" && node.name !== null && TEST_NAME.test(node.name)) {
    return {
      kind: "test",
      name: node.name,
      body: node.body,
      marks: [],
      tables: tablesIn(node.body),
    };
  }
  if (node.kind !== "call" || lastNameOf(node.callee) !== "Run") return null;
  const [title, subtest] = node.args;
  const name = stringOf(title);
  if (name === null || subtest?.kind !== "function" || !program.enclosing(node, "function"))
    return null;
  return { kind: "test", name, body: subtest.body, marks: [], tables: tablesIn(subtest.body) };
}

/** What the test's own loops range over. */
function tablesIn(body: Node): Node[] {
  return descendantsOf(body, ({ kind }) => kind === "block").flatMap((node) =>
    node.kind === "loop" ? (node.over ?? []) : [],
  );
}

function markOf(program: Program, node: Node): Mark | null {
  if (node.kind !== "call" || !lastNameOf(node.callee)?.startsWith("Skip")) return null;
  const name = dottedNameOf(node.callee) ?? "";
  return SKIP.test(name) ? markAt(program, node, "skip", `${name}()`) : null;
}

function fileMarks({ document }: Program): Mark[] {
  const index = document.lines.findIndex(
    (line) => line.startsWith(BUILD_CONSTRAINT) || line.startsWith("package "),
  );
  const text = document.line(index + 1).trim();
  if (!text.startsWith(BUILD_CONSTRAINT)) return [];
  const tags = text.slice(BUILD_CONSTRAINT.length);
  const condition = tags === "ignore" ? null : `the build tags are not ${tags}`;
  return [{ effect: "skip", text, line: index + 1, condition }];
}
