// Functions and classes. An interface, a trait and an enumeration are classes too.
import { type Lowerers, partsOf, spanOf, textOf } from "../../../syntax/tree-sitter/lowering.js";
import type { SyntaxNode } from "../../../syntax/tree-sitter/parse.js";
import {
  makeNode,
  makeReturningBlock,
  type Node,
  type NodeOf,
  type Span,
} from "../../../syntax/tree.js";
import type { Field, Visibility } from "../../../syntax/types.js";
import { descendantsOf } from "../../../syntax/walk.js";
import { argumentsOf } from "./expressions.js";
import { field, lower, optional, parts } from "./lowering.js";
import { classNamed, nameAt, typeIn, typeOf } from "./names.js";
import { bodyOf } from "./statements.js";

const FORMS: Partial<Record<string, NodeOf<"function">["form"]>> = {
  function_definition: "declaration",
  method_declaration: "method",
};
const ELEMENTS = ["property_element", "const_element"];

export const DEFINITIONS: Lowerers = {
  function_definition: functionOf,
  method_declaration: functionOf,
  anonymous_function: functionOf,
  arrow_function: functionOf,
  property_hook: functionOf,
  class_declaration: classOf,
  interface_declaration: classOf,
  trait_declaration: classOf,
  enum_declaration: classOf,
  anonymous_class: classOf,
  attribute(source, span) {
    const callee = classNamed(partsOf(source)[0] ?? source);
    return makeNode("call", span, { callee, args: argumentsOf(source), form: "call" });
  },
};

function childrenOfType(source: SyntaxNode | null | undefined, ...types: string[]): SyntaxNode[] {
  return partsOf(source).filter(({ type }) => types.includes(type));
}

function attributesOf(source: SyntaxNode): SyntaxNode[] {
  return partsOf(source.childForFieldName("attributes")).flatMap(partsOf);
}

/** What names no visibility is public. */
function modifiersOf(source: SyntaxNode): string[] {
  const [visibility] = childrenOfType(source, "visibility_modifier");
  const others = childrenOfType(source, "static_modifier", "abstract_modifier", "final_modifier");
  return [visibility?.text ?? "public", ...others.map(({ text }) => text)].map((word) =>
    word.toLowerCase(),
  );
}

/** The classes that use a trait can call what is private to it. */
function visibilityOf(member: SyntaxNode): Visibility {
  if (!modifiersOf(member).includes("private")) return "public";
  return member.parent?.parent?.type === "trait_declaration" ? "package" : "private";
}

function functionOf(source: SyntaxNode, span: Span): Node {
  const written = source.childForFieldName("body");
  const isExpression = written !== null && written.type !== "compound_statement";
  const body = isExpression ? makeReturningBlock(lower(written)) : bodyOf(source);
  const form = FORMS[source.type] ?? "expression";
  return makeNode("function", span, {
    name: textOf(source, "name"),
    form,
    isAsync: false,
    isSignature: written === null,
    decorators: attributesOf(source).map(lower),
    receiver: null,
    parameters: partsOf(source.childForFieldName("parameters")).map(parameterOf),
    returns: typeIn(source, "return_type"),
    body: { ...body, body: [...capturesOf(source, body), ...body.body] },
    ...(form === "method" && { visibility: visibilityOf(source), modifiers: modifiersOf(source) }),
  });
}

/** Assigning to a variable from `use ($a)` declares no new one. */
function capturesOf(closure: SyntaxNode, body: Node): Node[] {
  const [clause] = childrenOfType(closure, "anonymous_function_use_clause");
  if (!clause) return [];
  const assigned = new Set(
    descendantsOf(body, ({ kind }) => kind !== "function").map(
      (node) => node.kind === "assign" && node.target.kind === "name" && node.target.name,
    ),
  );
  const children = parts(clause).filter((each) => each.kind === "name" && assigned.has(each.name));
  return children.length > 0
    ? [makeNode("other", spanOf(clause), { type: "nonlocal_statement", children })]
    : [];
}

function parameterOf(source: SyntaxNode): NodeOf<"parameter"> {
  return makeNode("parameter", spanOf(source), {
    target: field(source, "name"),
    type: typeIn(source),
    fallback: optional(source, "default_value"),
    isRest: source.type === "variadic_parameter",
    decorators: attributesOf(source).map(lower),
  });
}

/** The traits that it uses count among its bases. */
function classOf(source: SyntaxNode, span: Span): Node {
  const members = partsOf(source.childForFieldName("body"));
  const namesIn = (clauses: SyntaxNode[]) =>
    clauses.flatMap((clause) => partsOf(clause).filter(({ type }) => type.endsWith("name")));
  const bases = namesIn([
    ...childrenOfType(source, "base_clause"),
    ...members.filter(({ type }) => type === "use_declaration"),
  ]);
  const interfaces = namesIn(childrenOfType(source, "class_interface_clause"));
  const isEnum = source.type === "enum_declaration";
  return makeNode("class", span, {
    name: textOf(source, "name"),
    decorators: attributesOf(source).map(lower),
    bases: [
      ...bases.map(classNamed),
      ...(isEnum ? [nameAt({ start: span.start, end: span.start }, "UnitEnum")] : []),
    ],
    members: members.flatMap(membersOf),
    supertypes: [...bases, ...interfaces].map(typeOf),
    fields: members.flatMap(fieldsOf),
  });
}

/** A property, constant or case with a value is a pair. */
function membersOf(member: SyntaxNode): Node[] {
  if (member.type === "method_declaration") return [lower(member)];
  const elements = member.type === "enum_case" ? [member] : childrenOfType(member, ...ELEMENTS);
  const pairs = elements.flatMap((element) => {
    const [name, value] = partsOf(element).filter(({ type }) => type !== "attribute_list");
    if (!name || !value) return [];
    const key = makeNode("literal", spanOf(name), { value: fieldNameOf(name) });
    return makeNode("pair", spanOf(element), { key, value: lower(value) });
  });
  return [...pairs, ...parts(childrenOfType(member, "property_hook_list")[0])];
}

function fieldsOf(member: SyntaxNode): Field[] {
  const fieldOf = (declaration: SyntaxNode, name: SyntaxNode | null | undefined): Field => ({
    name: fieldNameOf(name),
    type: typeIn(declaration),
    visibility: visibilityOf(declaration),
    annotations: [
      ...modifiersOf(declaration),
      ...attributesOf(declaration).map(({ text }) => text),
    ],
  });
  if (member.type === "enum_case") return [fieldOf(member, member.childForFieldName("name"))];
  const promoted = childrenOfType(
    member.childForFieldName("parameters"),
    "property_promotion_parameter",
  );
  return [
    ...promoted.map((parameter) => fieldOf(parameter, parameter.childForFieldName("name"))),
    ...childrenOfType(member, ...ELEMENTS).map((element) => fieldOf(member, partsOf(element)[0])),
  ];
}

function fieldNameOf(name: SyntaxNode | null | undefined): string {
  return name?.text.replace(/^&?\s*\$/, "") ?? "";
}
