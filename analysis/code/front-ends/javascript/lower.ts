import type { TSESTree } from "@typescript-eslint/types";
import type { Document } from "../../../../core/document.js";
import { refuseIfTooDeep } from "../../../depth.js";
import { parseJavaScript } from "../../../javascript/parse.js";
import { makeAssign, makeNode, type Node, type NodeOf } from "../../tree.js";
import { lowerDefinition } from "./definitions.js";
import { lowerExpression, lowerMarkup } from "./expressions.js";
import { lowerStatement } from "./statements.js";
import { type Source, type SourceOf, spanOf } from "./source.js";

export async function lowerJavaScript(document: Document): Promise<NodeOf<"block">> {
  const program = await parseJavaScript(document);
  const whole = { start: 0, end: document.text.length };
  return refuseIfTooDeep(document, () =>
    makeNode("block", whole, { body: new Lowering(document.text).statements(program.body) }),
  );
}

export class Lowering {
  constructor(private readonly text: string) {}

  statements(sources: Source[]): Node[] {
    return sources.flatMap((source) =>
      source.type === "VariableDeclaration" ? this.declarations(source) : this.lower(source),
    );
  }

  all(sources: Source[]): Node[] {
    return sources.map((source) => this.lower(source));
  }

  optional(source: Source | null | undefined): Node | null {
    return source ? this.lower(source) : null;
  }

  lower(source: Source): Node {
    const span = spanOf(source);
    return (
      lowerExpression(this, source, span) ??
      lowerStatement(this, source, span) ??
      lowerDefinition(this, source, span) ??
      lowerMarkup(this, source, span) ??
      makeNode("other", span, { type: source.type, children: [] })
    );
  }

  block(owner: Source, body: Source[]): NodeOf<"block"> {
    return makeNode("block", spanOf(owner), { body: this.statements(body) });
  }

  declarations(source: SourceOf<"VariableDeclaration">): Node[] {
    const declares = source.kind === "var" || source.kind === "let" ? source.kind : "const";
    return source.declarations.map((each) => {
      const span = spanOf(source.declarations.length === 1 ? source : each);
      return makeAssign(span, this.lower(each.id), this.optional(each.init), {
        declares,
        type: this.typeOf(each.id),
      });
    });
  }

  typeOf({ typeAnnotation }: { typeAnnotation?: TSESTree.TSTypeAnnotation }): string | null {
    return typeAnnotation ? this.text.slice(...typeAnnotation.typeAnnotation.range) : null;
  }
}
