import type ts from "typescript";
import { makeNode, type Node, type Span } from "../../../syntax/tree.js";
import { type Field, makeType, type TypeReference } from "../../../syntax/types.js";
import { SyntaxKind } from "../parser.js";
import type { Lowerers, Lowering } from "./index.js";
import { nameOf } from "./source.js";

export const TYPES: Lowerers = {
  [SyntaxKind.InterfaceDeclaration]: (source: ts.InterfaceDeclaration, span, lowering) =>
    makeNode("type", span, {
      name: source.name.text,
      form: "interface",
      supertypes: supertypesOf(source, lowering),
      fields: fieldsOf(source.members, lowering),
      children: [],
    }),
  [SyntaxKind.TypeAliasDeclaration]: aliasOf,
};

export function typeIn({ type }: { type?: ts.TypeNode }, lowering: Lowering): TypeReference | null {
  return type ? typeOf(type, lowering) : null;
}

function typeOf(source: ts.TypeNode, lowering: Lowering): TypeReference {
  const text = lowering.textOf(source);
  const all = (types: readonly ts.TypeNode[] = []) => types.map((each) => typeOf(each, lowering));
  switch (source.kind) {
    case SyntaxKind.ParenthesizedType:
      return typeOf((source as ts.ParenthesizedTypeNode).type, lowering);
    case SyntaxKind.TypeReference: {
      const { typeName, typeArguments } = source as ts.TypeReferenceNode;
      return makeType("named", text, all(typeArguments), lowering.textOf(typeName));
    }
    case SyntaxKind.ExpressionWithTypeArguments: {
      const { expression, typeArguments } = source as ts.ExpressionWithTypeArguments;
      return makeType("named", text, all(typeArguments), lowering.textOf(expression));
    }
    case SyntaxKind.ArrayType:
      return makeType("list", text, all([(source as ts.ArrayTypeNode).elementType]));
    case SyntaxKind.TupleType:
      return makeType("tuple", text, all((source as ts.TupleTypeNode).elements));
    case SyntaxKind.UnionType:
      return makeType("union", text, all((source as ts.UnionTypeNode).types));
    case SyntaxKind.FunctionType:
      return makeType("function", text, all([(source as ts.FunctionTypeNode).type]));
    default:
      return /^[a-z]+$/.test(text) ? makeType("named", text, [], text) : makeType("other", text);
  }
}

export function supertypesOf(
  { heritageClauses }: ts.InterfaceDeclaration | ts.ClassLikeDeclaration,
  lowering: Lowering,
): TypeReference[] {
  return heritageClauses?.flatMap(({ types }) => types.map((each) => typeOf(each, lowering))) ?? [];
}

export function fieldsOf(members: readonly ts.NamedDeclaration[], lowering: Lowering): Field[] {
  return members.flatMap((member): Field[] => {
    if (member.kind === SyntaxKind.Constructor) {
      const properties = (member as ts.ConstructorDeclaration).parameters.filter(({ modifiers }) =>
        modifiers?.some(({ kind }) => kind !== SyntaxKind.Decorator),
      );
      return fieldsOf(properties, lowering);
    }
    if (!member.name || (member as ts.MethodDeclaration).body) return [];
    const declared = typeIn(member as ts.PropertyDeclaration, lowering);
    const type =
      "parameters" in member ? makeType("function", lowering.textOf(member), [declared]) : declared;
    return [{ name: nameOf(member.name as ts.PropertyName), type }];
  });
}

function aliasOf({ name, type }: ts.TypeAliasDeclaration, span: Span, lowering: Lowering): Node {
  const members = type.kind === SyntaxKind.TypeLiteral && (type as ts.TypeLiteralNode).members;
  return makeNode("type", span, {
    name: name.text,
    form: "alias",
    supertypes: members ? [] : [typeOf(type, lowering)],
    fields: members ? fieldsOf(members, lowering) : [],
    children: [],
  });
}
