// JUnit 3 to 5, TestNG and jqwik.
import type { Program } from "../../../syntax/program.js";
import type { FunctionNode, Node, NodeOf } from "../../../syntax/tree.js";
import { lastNameOf } from "../../../syntax/walk.js";
import type { Declaration, Framework } from "../../../tests/framework.js";
import { calledNameOf } from "../called-name.js";
import { claimOf } from "./claims.js";
import { markOf, marksOf } from "./marks.js";

const TEST_ANNOTATION = /^(\w*Test|TestFactory|TestTemplate|Theory|Property|Example)$/;
const HOOK = /^(Before|After)(Each|All|Class|Method|Test|Suite|Groups)?$/;
/** The annotations that list the rows of a parameterised test. */
const TABLE = /^(Value|Csv)Source$/;

export const framework: Framework = {
  declarationOf,
  markOf,
  fileMarks: () => [],
  isSetUp: (_, helper) => hasAnnotation(helper, HOOK),
  claimOf,
};

function hasAnnotation({ decorators }: FunctionNode | NodeOf<"class">, pattern: RegExp): boolean {
  return decorators.some((each) => pattern.test(calledNameOf(each)));
}

function declarationOf(program: Program, node: Node): Declaration | null {
  if (node.kind !== "class" && node.kind !== "function") return null;
  if (node.name === null || !holdsTests(program, node)) return null;
  return {
    kind: node.kind === "class" ? "suite" : "test",
    name: node.name,
    body: node.kind === "class" ? node : node.body,
    marks: marksOf(program, node),
    tables: node.decorators.flatMap(tablesOf),
  };
}

function holdsTests(program: Program, node: Node): boolean {
  if (node.kind === "class") return node.members.some((member) => holdsTests(program, member));
  const owner = program.parentOf(node);
  if (node.kind !== "function" || node.isSignature || owner?.kind !== "class") return false;
  if (hasAnnotation(node, HOOK)) return false;
  if (hasAnnotation(node, TEST_ANNOTATION)) return true;
  if (node.visibility !== "public" || node.returns?.text !== "void") return false;
  // TestNG runs each public method of an annotated class, and JUnit 3 those named `test…`.
  if (hasAnnotation(owner, /^Test$/)) return node.decorators.length === 0;
  const isTestCase = owner.bases.some((base) => lastNameOf(base)?.endsWith("TestCase"));
  const usesAnnotations = program.topLevelVariable("Test") !== null;
  return isTestCase && !usesAnnotations && node.name?.startsWith("test") === true;
}

function tablesOf(annotation: Node): Node[] {
  if (annotation.kind !== "call" || !TABLE.test(calledNameOf(annotation))) return [];
  return annotation.args
    .map((arg) => (arg.kind === "keyword" && arg.name !== "nullValues" ? arg.value : arg))
    .filter(({ kind }) => kind === "list");
}
