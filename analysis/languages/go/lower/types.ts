import { partsOf } from "../../../syntax/tree-sitter/lowering.js";
import type { SyntaxNode } from "../../../syntax/tree-sitter/parse.js";
import { makeType, type TypeDefinition, type TypeReference } from "../../../syntax/types.js";

/** The type that a declaration has in one of its fields. */
export function typeIn(source: SyntaxNode, field = "type"): TypeReference | null {
  const type = source.childForFieldName(field);
  return type && typeOf(type);
}

function typeOf(source: SyntaxNode): TypeReference {
  const { text } = source;
  const parts = partsOf(source);
  switch (source.type) {
    case "type_identifier":
    case "qualified_type":
      return makeType("named", text, [], text);
    case "generic_type":
      return makeType("named", text, partsOf(parts[1]).map(typeOf), parts[0]?.text);
    case "slice_type":
    case "array_type":
      return makeType("list", text, [typeIn(source, "element")]);
    case "map_type":
      return makeType("map", text, parts.map(typeOf));
    case "function_type":
    case "method_elem":
      return makeType("function", text, [typeIn(source, "result")]);
    case "struct_type":
      return { ...makeType("other", text), fields: definitionOf(source).fields };
    case "pointer_type":
    case "parenthesized_type":
    case "type_elem":
      return oneOr("union", text, parts.map(typeOf));
    case "parameter_list": {
      // `(a, b int)` is two results.
      const results = parts.flatMap((part) => {
        const type = typeIn(part);
        return namesIn(part, "_").map(() => type);
      });
      return oneOr("tuple", text, results);
    }
    default:
      return makeType("other", text);
  }
}

function oneOr(form: "union" | "tuple", text: string, members: (TypeReference | null)[]) {
  const [only] = members;
  return only && members.length === 1 ? { ...only, text } : makeType(form, text, members);
}

function namesIn(source: SyntaxNode, fallback: string): string[] {
  const names = source.childrenForFieldName("name").filter(({ isNamed }) => isNamed);
  return names.length > 0 ? names.map(({ text }) => text) : [fallback];
}

/** What follows the name in `type A struct {…}`. An embedded type is also a field, named after it. */
export function definitionOf(body: SyntaxNode): TypeDefinition {
  const isStruct = body.type === "struct_type";
  if (!isStruct && body.type !== "interface_type")
    return { supertypes: [typeOf(body)], fields: [] };
  const definition: TypeDefinition = { supertypes: [], fields: [] };
  for (const member of partsOf(isStruct ? partsOf(body)[0] : body)) {
    const type = typeIn(member) ?? typeOf(member);
    if (!member.childForFieldName("name")) definition.supertypes.push(type);
    if (member.type === "type_elem") continue;
    for (const name of namesIn(member, type.name?.split(".").at(-1) ?? "_"))
      definition.fields.push({ name, type, ...annotationsOf(member) });
  }
  return definition;
}

/** The tag `binding:"required,uuid"` has `binding:required` and `binding:uuid`. */
function annotationsOf(member: SyntaxNode): { annotations?: string[] } {
  const tag = member.childForFieldName("tag")?.text;
  if (tag === undefined) return {};
  const annotations = [...tag.matchAll(/\b(\w+):"([^"]*)"/g)].flatMap(([, key = "", items = ""]) =>
    items.split(",").map((item) => `${key}:${item}`),
  );
  return { annotations };
}
