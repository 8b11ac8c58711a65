import { type Lowerers, partsOf, spanOf, unescape } from "../../../syntax/tree-sitter/lowering.js";
import type { SyntaxNode } from "../../../syntax/tree-sitter/parse.js";
import { makeNode, type Node, type Span } from "../../../syntax/tree.js";
import { lower } from "./lowering.js";
import { nameAt } from "./names.js";

const TEXT = ["string_content", "escape_sequence", "nowdoc_string"];
const DELIMITED = /^([^\w\s\\])([^]+)([^\w\s\\])([a-zA-Z]*)$/;
const CLOSERS: Partial<Record<string, string>> = { "(": ")", "{": "}", "[": "]", "<": ">" };
/** No other text looks like this, so it is a regular expression wherever it stands. */
const ANCHORED = /^([/#~])(\^|\\A)/;

export const STRINGS: Lowerers = {
  string(source, span) {
    const value = source.text.replace(/^[bB]?'|'$/g, "").replace(/\\([\\'])/g, "$1");
    return literalOf(span, value);
  },
  encapsed_string: interpolated,
  heredoc: (source, span) => interpolated(source.childForFieldName("value"), span),
  nowdoc: (source, span) => literalOf(span, source.childForFieldName("value")?.text ?? ""),
  shell_command_expression: (source, span) =>
    makeNode("call", span, {
      callee: nameAt(span, "shell_exec"),
      args: [interpolated(source, span)],
      form: "call",
    }),
};

/** A string such as `'/^\d+$/i'`, as a regular expression. Any other node stays as it is. */
export function asRegex(node: Node): Node {
  const text = node.kind === "literal" ? String(node.value) : "";
  const [, opener = "", pattern = "", closer, flags = ""] = DELIMITED.exec(text) ?? [];
  return closer === (CLOSERS[opener] ?? opener)
    ? makeNode("regex", node, { pattern, flags })
    : node;
}

function literalOf(span: Span, value: string): Node {
  const literal = makeNode("literal", span, { value });
  return ANCHORED.test(value) ? asRegex(literal) : literal;
}

/** The text is cut from between the expressions, as the parser leaves out a heredoc's line ends. */
function interpolated(source: SyntaxNode | null, span: Span): Node {
  if (!source) return literalOf(span, "");
  const { text, startIndex, endIndex } = source;
  const quote = source.type === "heredoc_body" ? 0 : 1;
  const between = (start: number, end: number) => {
    const written = text.slice(start - startIndex, end - startIndex);
    const value = unescape(written.replace(/\\([^])/g, (all, sign) => (sign === "$" ? "$" : all)));
    return makeNode("literal", { start, end }, { value });
  };

  const parts: Node[] = [];
  let end = startIndex + (quote && /^[bB]/.test(text) ? 2 : quote);
  for (const hole of partsOf(source).filter(({ type }) => !TEXT.includes(type))) {
    const { start, end: after } = spanOf(hole);
    const brace = Number(text[start - startIndex - 1] === "{" && text[after - startIndex] === "}");
    if (start - brace > end) parts.push(between(end, start - brace));
    parts.push(holeOf(hole));
    end = after + brace;
  }
  const last = between(end, endIndex - quote);
  if (parts.length === 0) return literalOf(span, String(last.value));
  return makeNode("template", span, { parts: last.value ? [...parts, last] : parts });
}

/** In a string, `${a}` is `$a`, and `$a[key]` is `$a['key']`. */
function holeOf(hole: SyntaxNode): Node {
  const [, word] = /^\$\{(\w+)\}$/.exec(hole.text) ?? [];
  if (word) return makeNode("name", spanOf(hole), { name: `$${word}`, word });
  const node = lower(hole);
  if (node.kind !== "index" || node.index.kind !== "name" || node.index.word) return node;
  return { ...node, index: makeNode("literal", node.index, { value: node.index.name }) };
}
