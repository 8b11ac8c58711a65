import { partsOf, textOf } from "../../../syntax/tree-sitter/lowering.js";
import type { SyntaxNode } from "../../../syntax/tree-sitter/parse.js";
import { type Field, makeType, type TypeReference } from "../../../syntax/types.js";
import type { Lowering } from "./lowering.js";
import { segmentsOf } from "./paths.js";

/** The type that a declaration has in one of its fields. */
export function typeIn(rust: Lowering, source: SyntaxNode, field = "type"): TypeReference | null {
  const type = source.childForFieldName(field);
  return type && typeOf(rust, type);
}

function typeOf(rust: Lowering, source: SyntaxNode): TypeReference {
  const { text } = source;
  const typesIn = (list: SyntaxNode | null) =>
    partsOf(list)
      .filter(({ type }) => type !== "lifetime")
      .map((part) => typeOf(rust, part));
  const through = (inner: TypeReference | null | undefined) =>
    inner ? { ...inner, text } : makeType("other", text);
  switch (source.type) {
    case "type_identifier":
    case "primitive_type":
    case "scoped_type_identifier":
    case "generic_type": {
      const name = rust.paths.nameOfType(segmentsOf(source));
      return makeType("named", text, typesIn(source.childForFieldName("type_arguments")), name);
    }
    case "reference_type":
    case "pointer_type":
      return through(typeIn(rust, source));
    case "dynamic_type":
    case "abstract_type":
      return through(typeIn(rust, source, "trait"));
    case "bounded_type":
      return through(typesIn(source)[0]);
    case "array_type":
      return makeType("list", text, [typeIn(rust, source, "element")]);
    case "tuple_type":
      return makeType("tuple", text, typesIn(source));
    case "function_type":
      return makeType("function", text, [typeIn(rust, source, "return_type")]);
    default:
      return makeType("other", text);
  }
}

/** A struct's fields, an enum's variants, or the methods that a trait leaves to others. */
export function fieldsOf(rust: Lowering, body: SyntaxNode | null): Field[] {
  const fields: Field[] = [];
  let annotations: string[] = [];
  for (const member of partsOf(body)) {
    if (member.type === "attribute_item") {
      annotations.push(member.text.slice(2, -1));
      continue;
    }
    const name = textOf(member, "name")?.replace(/^r#/, "");
    if (name && member.type === "function_signature_item") {
      const result = typeIn(rust, member, "return_type");
      fields.push({ name, type: makeType("function", member.text, [result]) });
    } else if (name && /^(field_declaration|enum_variant)$/.test(member.type)) {
      fields.push({ name, type: typeIn(rust, member), annotations });
    }
    annotations = [];
  }
  return fields;
}
