import type { Document } from "../../../core/document.js";
import { type SyntaxNode, withSyntaxTree } from "../../syntax/tree-sitter/parse.js";
import {
  makeAssign,
  makeLoop,
  makeNode,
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
  unescape,
} from "../../syntax/tree-sitter/lowering.js";
import { grammar } from "./grammar.js";
import { definitionOf, typeIn } from "./lower-types.js";

/** Nodes that only group statements or declarations. */
const GROUPS = new Set([
  "statement_list",
  "import_declaration",
  "import_spec_list",
  "const_declaration",
  "var_declaration",
  "var_spec_list",
]);

const TYPE_FORMS: Record<string, NodeOf<"type">["form"]> = {
  struct_type: "struct",
  interface_type: "interface",
};

const { lower, parts, optional, field, first, oneOrList } = loweringWith(() => LOWERERS);

export function lowerGo(document: Document): Promise<NodeOf<"block">> {
  return withSyntaxTree(document, grammar, (root) => {
    const clause = partsOf(root).find(({ type }) => type === "package_clause");
    const file = { body: statementsOf(root), namespace: partsOf(clause)[0]?.text };
    return makeNode("block", { start: 0, end: document.text.length }, file);
  });
}

const LOWERERS: Lowerers = {
  identifier: name,
  type_identifier: name,
  package_identifier: name,
  field_identifier: name,
  true: (_, span) => makeNode("literal", span, { value: true }),
  false: (_, span) => makeNode("literal", span, { value: false }),
  nil: (_, span) => makeNode("literal", span, { value: null }),
  int_literal: numberOf,
  float_literal: numberOf,
  interpreted_string_literal: quoted,
  rune_literal: quoted,
  raw_string_literal: (source, span) =>
    makeNode("literal", span, { value: source.text.slice(1, -1) }),
  selector_expression: (source, span) =>
    makeNode("member", span, {
      object: field(source, "operand"),
      name: textOf(source, "field") ?? "",
    }),
  qualified_type: (source, span) =>
    makeNode("member", span, {
      object: field(source, "package"),
      name: textOf(source, "name") ?? "",
    }),
  index_expression: (source, span) =>
    makeNode("index", span, { object: field(source, "operand"), index: field(source, "index") }),
  slice_expression(source, span) {
    const [object = first(source), ...children] = parts(source);
    return makeNode("index", span, {
      object,
      index: makeNode("other", span, { type: "slice", children }),
    });
  },
  call_expression: (source, span) =>
    makeNode("call", span, {
      callee: field(source, "function"),
      args: parts(source.childForFieldName("arguments")),
      form: "call",
    }),
  type_conversion_expression: (source, span) =>
    makeNode("call", span, {
      callee: field(source, "type"),
      args: [field(source, "operand")],
      form: "call",
    }),
  variadic_argument: (source, span) => makeNode("spread", span, { value: first(source) }),
  composite_literal: (source, span) =>
    composite(source.childForFieldName("body"), source.childForFieldName("type"), span),
  literal_value: (source, span) => composite(source, null, span),
  literal_element: first,
  parenthesized_expression: first,
  type_assertion_expression: first,
  expression_statement: first,
  expression_list: oneOrList,
  labeled_statement: (source, span) => makeNode("block", span, { body: parts(source).slice(1) }),
  unary_expression: (source, span) =>
    makeNode("unary", span, { operator: textOf(source, "operator") ?? "", operand: first(source) }),
  go_statement: prefixed("go"),
  defer_statement: prefixed("defer"),
  inc_statement: prefixed("++"),
  dec_statement: prefixed("--"),
  binary_expression: (source, span) =>
    makeNode("binary", span, {
      operator: textOf(source, "operator") ?? "",
      left: field(source, "left"),
      right: field(source, "right"),
    }),
  assignment_statement: (source, span) =>
    makeAssign(span, field(source, "left"), field(source, "right"), {
      operator: textOf(source, "operator") ?? "=",
    }),
  short_var_declaration: (source, span) =>
    makeAssign(span, field(source, "left"), field(source, "right"), { declares: "let" }),
  var_spec: specification,
  const_spec: specification,
  type_spec: typeSpecification,
  type_alias: typeSpecification,
  func_literal: functionOf("expression"),
  function_declaration: functionOf("declaration"),
  method_declaration: functionOf("method"),
  import_spec(source, span) {
    const module = textOf(source, "path")?.slice(1, -1) ?? "";
    const local = textOf(source, "name") ?? packageNameOf(module);
    return makeNode("import", span, { module, bindings: [{ local, qualifiedName: module }] });
  },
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

function statementsOf(source: SyntaxNode | null | undefined): Node[] {
  return partsOf(source).flatMap((part) =>
    GROUPS.has(part.type) ? statementsOf(part) : lower(part),
  );
}

/** By convention: `echo` for `…/echo/v4`, `yaml` for `…/yaml.v3` and `git` for `…/go-git`. */
function packageNameOf(module: string): string {
  const last =
    module
      .replace(/[./]v\d+$/, "")
      .split("/")
      .at(-1) ?? module;
  return last.replace(/^go-|-go$/, "");
}

function name(source: SyntaxNode, span: Span): Node {
  return makeNode("name", span, { name: source.text });
}

function quoted(source: SyntaxNode, span: Span): Node {
  return makeNode("literal", span, { value: unescape(source.text.slice(1, -1)) });
}

function prefixed(operator: string) {
  return (source: SyntaxNode, span: Span) =>
    makeNode("unary", span, { operator, operand: first(source) });
}

function composite(body: SyntaxNode | null, type: SyntaxNode | null, span: Span): Node {
  const elements = partsOf(body);
  const isKeyed = elements.some((element) => element.type === "keyed_element");
  if (!isKeyed && (!type || /slice|array/.test(type.type))) {
    return makeNode("list", span, { items: elements.map(lower) });
  }
  const isMap = type?.type === "map_type";
  const entries = elements.map((element) => {
    if (element.type !== "keyed_element") return lower(element);
    const [written = first(element), value = written] = parts(element);
    const key =
      written.kind === "name" && !isMap
        ? makeNode("literal", written, { value: written.name })
        : written;
    return makeNode("pair", spanOf(element), { key, value });
  });
  return makeNode("record", span, { type: type && lower(type), entries });
}

function specification(source: SyntaxNode, span: Span): Node {
  const items = source
    .childrenForFieldName("name")
    .filter(({ isNamed }) => isNamed)
    .map(lower);
  const target = items.length === 1 && items[0] ? items[0] : makeNode("list", span, { items });
  const declares = source.type === "const_spec" ? "const" : "let";
  return makeAssign(span, target, optional(source, "value"), {
    declares,
    type: typeIn(source),
  });
}

function typeSpecification(source: SyntaxNode, span: Span): Node {
  const body = source.childForFieldName("type") ?? source;
  return makeNode("type", span, {
    name: textOf(source, "name") ?? "",
    form: source.type === "type_alias" ? "alias" : (TYPE_FORMS[body.type] ?? "derived"),
    ...definitionOf(body),
    children: parts(source),
  });
}

function functionOf(form: NodeOf<"function">["form"]) {
  return (source: SyntaxNode, span: Span): Node => {
    const body = source.childForFieldName("body");
    return makeNode("function", span, {
      name: textOf(source, "name"),
      form,
      isAsync: false,
      isSignature: !body,
      decorators: [],
      receiver: parametersOf(source.childForFieldName("receiver"))[0] ?? null,
      parameters: parametersOf(source.childForFieldName("parameters")),
      returns: typeIn(source, "result"),
      body: makeNode("block", body ? spanOf(body) : span, { body: statementsOf(body) }),
    });
  };
}

function parametersOf(list: SyntaxNode | null): NodeOf<"parameter">[] {
  return partsOf(list).flatMap((source) => {
    const span = spanOf(source);
    const names = source
      .childrenForFieldName("name")
      .filter(({ isNamed }) => isNamed)
      .map(lower);
    const targets = names.length > 0 ? names : [makeNode("name", span, { name: "_" })];
    const isRest = source.type.startsWith("variadic");
    const type = typeIn(source);
    return targets.map((target) =>
      makeNode("parameter", span, { target, type, fallback: null, isRest, decorators: [] }),
    );
  });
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
