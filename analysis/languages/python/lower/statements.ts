import { type Lowerers, partsOf, spanOf, textOf } from "../../../syntax/tree-sitter/lowering.js";
import type { SyntaxNode } from "../../../syntax/tree-sitter/parse.js";
import {
  makeAssign,
  makeLoop,
  makeNode,
  type Node,
  type NodeOf,
  type Span,
} from "../../../syntax/tree.js";
import { field, first, lower, oneOrList, optional, parts, prefixed, ifChain } from "./lowering.js";
import { typeIn } from "./types.js";

export const STATEMENTS: Lowerers = {
  for_in_clause: forLoop,
  expression_statement: oneOrList,
  case_pattern: oneOrList,
  delete_statement: prefixed("delete"),
  assignment: (source, span) =>
    makeAssign(span, field(source, "left"), optional(source, "right"), {
      type: typeIn(source),
    }),
  augmented_assignment: (source, span) =>
    makeAssign(span, field(source, "left"), field(source, "right"), {
      operator: textOf(source, "operator") ?? "=",
    }),
  import_from_statement(source, span) {
    const module = textOf(source, "module_name") ?? "";
    const bindings = source.childrenForFieldName("name").map((item) => {
      const name = textOf(item, "name") ?? item.text;
      return {
        local: textOf(item, "alias") ?? name,
        qualifiedName: module.endsWith(".") ? module + name : `${module}.${name}`,
      };
    });
    return makeNode("import", span, { module, bindings });
  },
  block: (source, span) => makeNode("block", span, { body: statementsOf(source) }),
  else_clause: (source) => bodyOf(source),
  finally_clause: (source) => bodyOf(source),
  if_statement: ifChain(bodyOf),
  for_statement: (source, span) => withElse(source, forLoop(source, span)),
  while_statement: (source, span) =>
    withElse(source, makeLoop(span, bodyOf(source), { test: field(source, "condition") })),
  match_statement(source, span) {
    const cases = partsOf(source.childForFieldName("body")).map((clause) => {
      const tests = partsOf(clause).filter(
        ({ type, text }) => type === "case_pattern" && text !== "_",
      );
      return makeNode("case", spanOf(clause), { tests: tests.map(lower), body: bodyOf(clause) });
    });
    return makeNode("switch", span, { subject: field(source, "subject"), cases });
  },
  try_statement(source, span) {
    const clauses = (type: string) => partsOf(source).filter((clause) => clause.type === type);
    return makeNode("try", span, {
      body: bodyOf(source),
      handlers: clauses("except_clause").map(handlerOf),
      otherwise: clauses("else_clause").map(lower)[0] ?? null,
      finalizer: clauses("finally_clause").map(lower)[0] ?? null,
    });
  },
  with_statement: (source, span) =>
    makeNode("with", span, { items: partsOf(partsOf(source)[0]).map(first), body: bodyOf(source) }),
  return_statement: (source, span) => makeNode("return", span, { value: parts(source)[0] ?? null }),
  raise_statement: (source, span) => makeNode("throw", span, { value: parts(source)[0] ?? null }),
  break_statement: (_, span) => makeNode("jump", span, { keyword: "break" }),
  continue_statement: (_, span) => makeNode("jump", span, { keyword: "continue" }),
  assert_statement(source, span) {
    const [test = first(source), message = null] = parts(source);
    return makeNode("assert", span, { test, message });
  },
};

export function statementsOf(block: SyntaxNode): Node[] {
  return partsOf(block).flatMap((statement) =>
    statement.type === "import_statement"
      ? partsOf(statement).map((item) => importOf(item, spanOf(statement)))
      : lower(statement),
  );
}

/** `import os.path` binds `os`, and `import os.path as p` binds the whole. */
function importOf(item: SyntaxNode, span: Span): Node {
  const module = textOf(item, "name") ?? item.text;
  const alias = textOf(item, "alias");
  const [top = module] = module.split(".");
  return makeNode("import", span, {
    module,
    bindings: [{ local: alias ?? top, qualifiedName: alias ? module : top }],
  });
}

export function bodyOf(source: SyntaxNode): NodeOf<"block"> {
  const block = partsOf(source).find(({ type }) => type === "block");
  const span = block ? spanOf(block) : { start: source.endIndex, end: source.endIndex };
  return makeNode("block", span, { body: block ? statementsOf(block) : [] });
}

function forLoop(source: SyntaxNode, span: Span): Node {
  return makeLoop(span, bodyOf(source), {
    target: field(source, "left"),
    over: field(source, "right"),
  });
}

function withElse(source: SyntaxNode, loop: Node): Node {
  const otherwise = optional(source, "alternative");
  return otherwise ? makeNode("block", loop, { body: [loop, otherwise] }) : loop;
}

function handlerOf(clause: SyntaxNode): NodeOf<"catch"> {
  const [head] = partsOf(clause)
    .filter(({ type }) => type !== "block")
    .map(lower);
  const caught = head?.kind === "assign" ? head.value : head;
  return makeNode("catch", spanOf(clause), {
    types: caught?.kind === "list" ? caught.items : [caught ?? []].flat(),
    target: head?.kind === "assign" ? head.target : null,
    body: bodyOf(clause),
  });
}
