import { type Lowerers, partsOf, spanOf, textOf } from "../../../syntax/tree-sitter/lowering.js";
import type { SyntaxNode } from "../../../syntax/tree-sitter/parse.js";
import { makeAssign, makeNode, type Node, type NodeOf, type Span } from "../../../syntax/tree.js";
import { lower, optional, parts } from "./lowering.js";
import { statementsOf } from "./statements.js";
import { definitionOf, typeIn } from "./types.js";

const TYPE_FORMS: Record<string, NodeOf<"type">["form"]> = {
  struct_type: "struct",
  interface_type: "interface",
};

export const DEFINITIONS: Lowerers = {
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
};

/** By convention: `echo` for `…/echo/v4`, `yaml` for `…/yaml.v3` and `git` for `…/go-git`. */
function packageNameOf(module: string): string {
  const last =
    module
      .replace(/[./]v\d+$/, "")
      .split("/")
      .at(-1) ?? module;
  return last.replace(/^go-|-go$/, "");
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
