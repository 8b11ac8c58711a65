import type { SyntaxNode } from "./parse.js";
import { makeNode, type Node, type Span } from "../tree.js";

/** Lowers one type of tree-sitter's node. */
export type Lowerers = Record<string, (source: SyntaxNode, span: Span) => Node>;

const ESCAPES: Record<string, string> = {
  n: "\n",
  r: "\r",
  t: "\t",
  "0": "\0",
  "\n": "",
  "\\": "\\",
  "'": "'",
  '"': '"',
};

export function spanOf(source: SyntaxNode): Span {
  return { start: source.startIndex, end: source.endIndex };
}

/** Named children, without comments and line continuations. */
export function partsOf(source: SyntaxNode | null | undefined): SyntaxNode[] {
  return source?.namedChildren.filter((child) => !child.isExtra) ?? [];
}

export function textOf(source: SyntaxNode, field: string): string | null {
  return source.childForFieldName(field)?.text ?? null;
}

/** The escapes that Python and Go share. Others keep their backslash, as in Python. */
export function unescape(text: string): string {
  return text.replace(/\\(x[\da-f]{2}|u[\da-f]{4}|[^])/gi, (whole, escape: string) =>
    escape.length > 1
      ? String.fromCharCode(parseInt(escape.slice(1), 16))
      : (ESCAPES[escape] ?? whole),
  );
}

export function plainName(source: SyntaxNode, span: Span): Node {
  return makeNode("name", span, { name: source.text });
}

export function numberOf(source: SyntaxNode, span: Span): Node {
  const value = Number(source.text.replaceAll("_", ""));
  return makeNode("literal", span, { value: Number.isNaN(value) ? source.text : value });
}

/** The helpers that a front end's table of lowerers calls itself through. */
export function loweringWith(lowerers: () => Lowerers) {
  function lower(source: SyntaxNode): Node {
    const { type } = source;
    const span = spanOf(source);
    return (
      lowerers()[type]?.(source, span) ?? makeNode("other", span, { type, children: parts(source) })
    );
  }
  function parts(source: SyntaxNode | null | undefined): Node[] {
    return partsOf(source).map(lower);
  }
  function optional(source: SyntaxNode, name: string): Node | null {
    const child = source.childForFieldName(name);
    return child && lower(child);
  }
  function field(source: SyntaxNode, name: string): Node {
    return optional(source, name) ?? nothingAt(source);
  }
  function first(source: SyntaxNode): Node {
    const [child] = partsOf(source);
    return child ? lower(child) : nothingAt(source);
  }
  /** The only part, or a list of several. */
  function oneOrList(source: SyntaxNode, span: Span): Node {
    const items = parts(source);
    return items.length === 1 && items[0] ? items[0] : makeNode("list", span, { items });
  }
  /** Lowers a node as an operator before its first part. */
  function prefixed(operator: string) {
    return (source: SyntaxNode, span: Span) =>
      makeNode("unary", span, { operator, operand: first(source) });
  }
  function list(source: SyntaxNode, span: Span): Node {
    return makeNode("list", span, { items: parts(source) });
  }
  function spread(source: SyntaxNode, span: Span): Node {
    return makeNode("spread", span, { value: first(source) });
  }
  /** Lowers an `if` whose `elif` and `else` clauses stand side by side, by nesting them. */
  function ifChain(thenOf: (clause: SyntaxNode) => Node) {
    const branch = (clause: SyntaxNode, span: Span, otherwise: Node | null) =>
      makeNode("if", span, { test: field(clause, "condition"), then: thenOf(clause), otherwise });
    return (source: SyntaxNode, span: Span): Node => {
      let otherwise: Node | null = null;
      for (const clause of source.childrenForFieldName("alternative").reverse()) {
        otherwise =
          clause.type === "else_clause"
            ? lower(clause)
            : branch(clause, { ...span, start: clause.startIndex }, otherwise);
      }
      return branch(source, span, otherwise);
    };
  }
  return { lower, parts, optional, field, first, oneOrList, prefixed, list, spread, ifChain };
}

function nothingAt(source: SyntaxNode): Node {
  return makeNode("other", spanOf(source), { type: "nothing", children: [] });
}
