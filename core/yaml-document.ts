import {
  Composer,
  type CST,
  type Document,
  Lexer,
  type LineCounter,
  Parser,
  YAMLParseError,
} from "yaml";
import { LIMITS } from "./limits.js";

/**
 * The library's `parseDocument` with a limit on depth, past which it gives null. The library goes on
 * working where the stack has run out, and V8 ends the process if it must compile an expression there.
 */
export function parseYamlDocument(
  text: string,
  { uniqueKeys = true, lineCounter }: { uniqueKeys?: boolean; lineCounter?: LineCounter } = {},
): Document | null {
  const parser = new Parser(lineCounter?.addNewLine);
  lineCounter?.addNewLine(0);
  const tokens: CST.Token[] = [];
  // YAML counts a lone CR as a line break, and the library does not. Offsets stay the same.
  for (const lexeme of new Lexer().lex(text.replace(/\r(?!\n)/g, "\n"))) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (parser.stack.length > LIMITS.yamlDepth) return null;
  }
  tokens.push(...parser.end());

  const [first, second] = new Composer({ uniqueKeys }).compose(tokens, true, text.length);
  if (second) {
    const [start, end] = second.range;
    first?.errors.push(
      new YAMLParseError([start, end], "MULTIPLE_DOCS", "It holds more than one document"),
    );
  }
  return first ?? null;
}
