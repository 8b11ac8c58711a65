// From TypeScript's own tree. Going by way of ESTree would more than double the time and the memory.
import type ts from "typescript";
import type { Document } from "../../../../core/document.js";
import { refuseIfTooDeep } from "../../../depth.js";
import { parseJavaScript } from "../parse.js";
import { SyntaxKind } from "../parser.js";
import { makeNode, type Node, type NodeOf, type Span } from "../../../syntax/tree.js";
import { BINDINGS, declarationsOf } from "./bindings.js";
import { DEFINITIONS } from "./definitions.js";
import { EXPRESSIONS } from "./expressions.js";
import { MARKUP } from "./markup.js";
import { exportOf, isExported, MODULES } from "./modules.js";
import { STATEMENTS } from "./statements.js";
import { TYPES } from "./types.js";

/** By kind of node. Null leaves a node of the kind `other`. */
export type Lowerers = Partial<
  Record<ts.SyntaxKind, (source: never, span: Span, lowering: Lowering) => Node | null>
>;

const LOWERERS: Lowerers = {
  ...EXPRESSIONS,
  ...MARKUP,
  ...STATEMENTS,
  ...BINDINGS,
  ...DEFINITIONS,
  ...MODULES,
  ...TYPES,
};

export function lowerJavaScript(document: Document): NodeOf<"block"> {
  const file = parseJavaScript(document);
  const whole = { start: 0, end: document.text.length };
  return refuseIfTooDeep(document, () => new Lowering(file).block(whole, file.statements));
}

export class Lowering {
  constructor(readonly file: ts.SourceFile) {}

  lower(source: ts.Node, span = this.spanOf(source)): Node {
    return (
      LOWERERS[source.kind]?.(source as never, span, this) ??
      makeNode("other", span, { type: SyntaxKind[source.kind], children: [] })
    );
  }

  all(sources: readonly ts.Node[] = []): Node[] {
    return sources.map((source) => this.lower(source));
  }

  optional(source: ts.Node | undefined): Node | null {
    return source ? this.lower(source) : null;
  }

  block(span: Span, statements: readonly ts.Statement[]): NodeOf<"block"> {
    return makeNode("block", span, { body: statements.flatMap((each) => this.#statement(each)) });
  }

  spanOf(source: ts.Node): Span {
    return { start: source.getStart(this.file), end: source.end };
  }

  textOf(source: ts.Node): string {
    return source.getText(this.file);
  }

  #statement(source: ts.Statement): Node | Node[] {
    if (isExported(source)) return exportOf(source, this);
    if (source.kind !== SyntaxKind.VariableStatement) return this.lower(source);
    const { declarationList } = source as ts.VariableStatement;
    return declarationsOf(declarationList, this.spanOf(source), this);
  }
}
