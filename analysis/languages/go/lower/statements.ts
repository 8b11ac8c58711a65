import { type Lowerers, partsOf, spanOf, textOf } from "../../../syntax/tree-sitter/lowering.js";
import type { SyntaxNode } from "../../../syntax/tree-sitter/parse.js";
import { makeAssign, makeLoop, makeNode, type Node, type Span } from "../../../syntax/tree.js";
import { field, first, lower, optional, parts, prefixed } from "./lowering.js";

/** Nodes that only group statements or declarations. */
const GROUPS = new Set([
  "statement_list",
  "import_declaration",
  "import_spec_list",
  "const_declaration",
  "var_declaration",
  "var_spec_list",
]);

export const STATEMENTS: Lowerers = {
  expression_statement: first,
  labeled_statement: (source, span) => makeNode("block", span, { body: parts(source).slice(1) }),
  go_statement: prefixed("go"),
  defer_statement: prefixed("defer"),
  inc_statement: prefixed("++"),
  dec_statement: prefixed("--"),
  assignment_statement: (source, span) =>
    makeAssign(span, field(source, "left"), field(source, "right"), {
      operator: textOf(source, "operator") ?? "=",
    }),
  short_var_declaration: (source, span) =>
    makeAssign(span, field(source, "left"), field(source, "right"), { declares: "let" }),
  block: (source, span) => makeNode("block", span, { body: statementsOf(source) }),
  if_statement: (source, span) =>
    afterInitializer(
      source,
      makeNode("if", span, {
        test: field(source, "condition"),
        then: field(source, "consequence"),
        otherwise: optional(source, "alternative"),
      }),
    ),
  for_statement: loopOf,
  expression_switch_statement: switchOf,
  type_switch_statement: switchOf,
  select_statement: switchOf,
  return_statement: (source, span) => makeNode("return", span, { value: parts(source)[0] ?? null }),
  break_statement: (_, span) => makeNode("jump", span, { keyword: "break" }),
  continue_statement: (_, span) => makeNode("jump", span, { keyword: "continue" }),
  goto_statement: (_, span) => makeNode("jump", span, { keyword: "goto" }),
};

export function statementsOf(source: SyntaxNode | null | undefined): Node[] {
  return partsOf(source).flatMap((part) =>
    GROUPS.has(part.type) ? statementsOf(part) : lower(part),
  );
}

/** `if a := b(); c {}` is a block that holds the assignment and then the `if`. */
function afterInitializer(source: SyntaxNode, statement: Node): Node {
  const initializer = optional(source, "initializer");
  return initializer ? makeNode("block", statement, { body: [initializer, statement] }) : statement;
}

/** The target of a `range` is always a list: the key, and perhaps the value. */
function loopOf(source: SyntaxNode, span: Span): Node {
  const body = field(source, "body");
  const head = partsOf(source).find(({ type }) => type !== "block");
  if (head?.type === "range_clause") {
    const left = head.childForFieldName("left");
    const target = left && makeNode("list", spanOf(left), { items: parts(left) });
    return makeLoop(span, body, { target, declares: "let", over: field(head, "right") });
  }
  if (head?.type !== "for_clause") return makeLoop(span, body, { test: head ? lower(head) : null });
  return makeLoop(span, body, {
    setup: optional(head, "initializer"),
    test: optional(head, "condition"),
    update: optional(head, "update"),
  });
}

function switchOf(source: SyntaxNode, span: Span): Node {
  const cases = partsOf(source)
    .filter(({ type }) => type.endsWith("_case"))
    .map((clause) => {
      const statements = partsOf(clause).find(({ type }) => type === "statement_list");
      const tests = partsOf(clause)
        .filter(({ type }) => type !== "statement_list")
        .flatMap((test) => (test.type === "expression_list" ? parts(test) : lower(test)));
      const body = makeNode("block", spanOf(statements ?? clause), {
        body: statementsOf(statements),
      });
      return makeNode("case", spanOf(clause), { tests, body });
    });
  const value = optional(source, "value");
  const alias = optional(source, "alias");
  const subject =
    alias && value
      ? makeAssign({ start: alias.start, end: value.end }, alias, value, { declares: "let" })
      : value;
  return afterInitializer(source, makeNode("switch", span, { subject, cases }));
}
