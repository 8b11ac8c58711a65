// Lowers ESTree into the shared tree. Each table maps a type of ESTree's node to what it becomes.
import type { TSESTree } from "@typescript-eslint/types";
import type { Document } from "../../../../core/document.js";
import { refuseIfTooDeep } from "../../../depth.js";
import { makeNode, type Node, type NodeOf, type Span } from "../../../syntax/tree.js";
import { parseJavaScript } from "../parse.js";
import { DEFINITIONS } from "./definitions.js";
import { EXPRESSIONS } from "./expressions.js";
import { MARKUP } from "./markup.js";
import { MODULES } from "./modules.js";
import { spanOf } from "./source.js";
import { STATEMENTS, statementsOf } from "./statements.js";
import { TYPES } from "./types.js";

type Lowerer<Source> = (source: Source, span: Span, lowering: Lowering) => Node | null;

/** A type that is not listed, or a result of null, leaves a node of the kind `other`. */
export type Lowerers = {
  [Type in TSESTree.Node["type"] as `${Type}`]?: Lowerer<Extract<TSESTree.Node, { type: Type }>>;
};

const LOWERERS: Lowerers = {
  ...EXPRESSIONS,
  ...MARKUP,
  ...STATEMENTS,
  ...DEFINITIONS,
  ...MODULES,
  ...TYPES,
};

export function lowerJavaScript(document: Document): NodeOf<"block"> {
  const { body } = parseJavaScript(document);
  const whole = { start: 0, end: document.text.length };
  return refuseIfTooDeep(document, () => new Lowering(document.text).block(whole, body));
}

export class Lowering {
  constructor(private readonly text: string) {}

  lower(source: TSESTree.Node): Node {
    const span = spanOf(source);
    const lowerer = LOWERERS[source.type] as Lowerer<TSESTree.Node> | undefined;
    return (
      lowerer?.(source, span, this) ?? makeNode("other", span, { type: source.type, children: [] })
    );
  }

  all(sources: readonly TSESTree.Node[]): Node[] {
    return sources.map((source) => this.lower(source));
  }

  optional(source: TSESTree.Node | null | undefined): Node | null {
    return source ? this.lower(source) : null;
  }

  block(span: Span, statements: readonly TSESTree.Node[]): NodeOf<"block"> {
    return makeNode("block", span, { body: statementsOf(statements, this) });
  }

  textOf({ range }: TSESTree.Node): string {
    return this.text.slice(...range);
  }
}
