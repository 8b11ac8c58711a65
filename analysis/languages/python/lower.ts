import type { Document } from "../../../core/document.js";
import { type SyntaxNode, withSyntaxTree } from "../../syntax/tree-sitter/parse.js";
import {
  makeAssign,
  makeLoop,
  makeNode,
  makeReturningBlock,
  type Node,
  type NodeOf,
  type Span,
} from "../../syntax/tree.js";
import {
  type Lowerers,
  loweringWith,
  numberOf,
  partsOf,
  spanOf,
  textOf,
} from "../../syntax/tree-sitter/lowering.js";
import { typeIn, typeOf } from "./lower-types.js";
import { lowerStrings } from "./strings.js";
import { lastNameOf } from "../../syntax/walk.js";
import { grammar } from "./grammar.js";

const OPERATORS: Record<string, string> = { and: "&&", or: "||", is: "===", "is not": "!==" };

const { lower, parts, optional, field, first, oneOrList } = loweringWith(() => LOWERERS);

export function lowerPython(document: Document): Promise<NodeOf<"block">> {
  return withSyntaxTree(document, grammar, (root) =>
    makeNode("block", { start: 0, end: document.text.length }, { body: statementsOf(root) }),
  );
}

const LOWERERS: Lowerers = {
  identifier: (source, span) => makeNode("name", span, { name: source.text }),
  true: (_, span) => makeNode("literal", span, { value: true }),
  false: (_, span) => makeNode("literal", span, { value: false }),
  none: (_, span) => makeNode("literal", span, { value: null }),
  integer: numberOf,
  float: numberOf,
  string: (source, span) => lowerStrings([source], span, first),
  concatenated_string: (source, span) => lowerStrings(partsOf(source), span, first),
  attribute: (source, span) =>
    makeNode("member", span, {
      object: field(source, "object"),
      name: textOf(source, "attribute") ?? "",
    }),
  subscript(source, span) {
    const [object = first(source), ...items] = parts(source);
    const index = items.length === 1 && items[0] ? items[0] : makeNode("list", span, { items });
    return makeNode("index", span, { object, index });
  },
  call(source, span) {
    const list = source.childForFieldName("arguments");
    const args = list?.type === "generator_expression" ? [lower(list)] : parts(list);
    return makeNode("call", span, { callee: field(source, "function"), args, form: "call" });
  },
  keyword_argument: (source, span) =>
    makeNode("keyword", span, {
      name: textOf(source, "name") ?? "",
      value: field(source, "value"),
    }),
  list_splat: spread,
  list_splat_pattern: spread,
  dictionary_splat: spread,
  list,
  set: list,
  tuple: list,
  expression_list: list,
  pattern_list: list,
  list_pattern: list,
  tuple_pattern: list,
  dictionary: (source, span) => makeNode("record", span, { type: null, entries: parts(source) }),
  pair: (source, span) =>
    makeNode("pair", span, { key: field(source, "key"), value: field(source, "value") }),
  list_comprehension: comprehension,
  set_comprehension: comprehension,
  dictionary_comprehension: comprehension,
  generator_expression: comprehension,
  for_in_clause: forLoop,
  if_clause: first,
  parenthesized_expression: first,
  expression_statement: oneOrList,
  decorator: first,
  as_pattern_target: first,
  case_pattern: oneOrList,
  not_operator: prefixed("!"),
  await: prefixed("await"),
  yield: prefixed("yield"),
  delete_statement: prefixed("delete"),
  unary_operator: (source, span) => prefixed(textOf(source, "operator") ?? "")(source, span),
  binary_operator: binary,
  boolean_operator: binary,
  comparison_operator(source, span) {
    const operators = source.childrenForFieldName("operators");
    return parts(source).reduce((left, right, index) => {
      const operator = operators[index - 1]?.type ?? "";
      return makeNode("binary", span, { operator: OPERATORS[operator] ?? operator, left, right });
    });
  },
  conditional_expression(source, span) {
    const [then = first(source), test = then, otherwise = then] = parts(source);
    return makeNode("conditional", span, { test, then, otherwise });
  },
  assignment: (source, span) =>
    makeAssign(span, field(source, "left"), optional(source, "right"), {
      type: typeIn(source),
    }),
  augmented_assignment: (source, span) =>
    makeAssign(span, field(source, "left"), field(source, "right"), {
      operator: textOf(source, "operator") ?? "=",
    }),
  named_expression: (source, span) =>
    makeAssign(span, field(source, "name"), field(source, "value")),
  as_pattern: (source, span) => makeAssign(span, field(source, "alias"), first(source)),
  lambda: functionOf,
  function_definition: functionOf,
  class_definition: classOf,
  decorated_definition(source, span) {
    const definition = field(source, "definition");
    if (definition.kind !== "function" && definition.kind !== "class") return definition;
    const decorated = {
      ...definition,
      ...span,
      decorators: partsOf(source).slice(0, -1).map(lower),
    };
    return decorated.kind === "class"
      ? decorated
      : { ...decorated, isSignature: isOverload(decorated) };
  },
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
  if_statement(source, span) {
    let otherwise: Node | null = null;
    for (const clause of source.childrenForFieldName("alternative").reverse()) {
      otherwise =
        clause.type === "else_clause"
          ? lower(clause)
          : branch(clause, { ...span, start: clause.startIndex }, otherwise);
    }
    return branch(source, span, otherwise);
  },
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

function statementsOf(block: SyntaxNode): Node[] {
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

function bodyOf(source: SyntaxNode): NodeOf<"block"> {
  const block = partsOf(source).find(({ type }) => type === "block");
  const span = block ? spanOf(block) : { start: source.endIndex, end: source.endIndex };
  return makeNode("block", span, { body: block ? statementsOf(block) : [] });
}

function list(source: SyntaxNode, span: Span): Node {
  return makeNode("list", span, { items: parts(source) });
}

function spread(source: SyntaxNode, span: Span): Node {
  return makeNode("spread", span, { value: first(source) });
}

function prefixed(operator: string) {
  return (source: SyntaxNode, span: Span) =>
    makeNode("unary", span, { operator, operand: first(source) });
}

function binary(source: SyntaxNode, span: Span): Node {
  const operator = textOf(source, "operator") ?? "";
  return makeNode("binary", span, {
    operator: OPERATORS[operator] ?? operator,
    left: field(source, "left"),
    right: field(source, "right"),
  });
}

function comprehension(source: SyntaxNode, span: Span): Node {
  const [element = first(source), ...clauses] = parts(source);
  return makeNode("comprehension", span, { clauses, element });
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

function branch(source: SyntaxNode, span: Span, otherwise: Node | null): Node {
  return makeNode("if", span, {
    test: field(source, "condition"),
    then: bodyOf(source),
    otherwise,
  });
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

/** Its fields are those in its body. `self.a: A = b` in a method is an assignment with a type. */
function classOf(source: SyntaxNode, span: Span): Node {
  const bases = partsOf(source.childForFieldName("superclasses"));
  const { body } = bodyOf(source);
  return makeNode("class", span, {
    name: textOf(source, "name"),
    decorators: [],
    bases: bases.map(lower),
    members: body.map((each) => (each.kind === "function" ? { ...each, form: "method" } : each)),
    supertypes: bases.filter(({ type }) => type !== "keyword_argument").map(typeOf),
    fields: body.flatMap((each) =>
      each.kind === "assign" && each.target.kind === "name"
        ? { name: each.target.name, type: each.type }
        : [],
    ),
  });
}

function functionOf(source: SyntaxNode, span: Span): Node {
  const isLambda = source.type === "lambda";
  return makeNode("function", span, {
    name: textOf(source, "name"),
    form: isLambda ? "expression" : "declaration",
    isAsync: source.firstChild?.type === "async",
    isSignature: false,
    decorators: [],
    receiver: null,
    parameters: partsOf(source.childForFieldName("parameters"))
      .filter(({ type }) => !type.endsWith("_separator"))
      .map(parameterOf),
    returns: typeIn(source, "return_type"),
    body: isLambda ? makeReturningBlock(field(source, "body")) : bodyOf(source),
  });
}

/** Any decorator can be named `overload`, so the body must be no more than `...`, `pass` or text. */
function isOverload({ decorators, body }: NodeOf<"function">): boolean {
  const isEmpty = (node: Node) =>
    node.kind === "literal" || (node.kind === "other" && node.children.length === 0);
  return decorators.some((each) => lastNameOf(each) === "overload") && body.body.every(isEmpty);
}

function parameterOf(source: SyntaxNode): NodeOf<"parameter"> {
  const inner = source.type.endsWith("_parameter") ? (partsOf(source)[0] ?? source) : source;
  const isRest = inner.type.endsWith("_splat_pattern");
  return makeNode("parameter", spanOf(source), {
    target: isRest ? first(inner) : lower(inner),
    type: typeIn(source),
    fallback: optional(source, "value"),
    isRest,
    decorators: [],
  });
}
