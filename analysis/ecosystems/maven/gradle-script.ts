/**
 * Reads the statements of a Gradle script, in Groovy or Kotlin, without running it. Only what is
 * written out is seen. Each statement is the names that lead to it and the values that it gives:
 *
 *     tasks.named("test") { ignoreFailures = true }     test.ignoreFailures: true
 *     repositories { maven { url = uri("https://…") } } repositories.maven.url: https://…
 */
import type { Document } from "../../../core/document.js";
import { oncePerDocument } from "../../../core/once-per-document.js";
import { refuseIfTooLargeToParse } from "../../../core/parse-limits.js";
import { UnreadableError } from "../../../core/errors.js";

export interface Statement {
  keys: string[];
  /** The strings, numbers and booleans in it. `label` is the name of a named argument. */
  values: { text: string; label: string | null }[];
  line: number;
}

interface Token {
  kind: "string" | "word" | "sign";
  text: string;
  start: number;
}

const COMMENT = String.raw`//.*|/\*[^]*?(?:\*/|$)`;
const STRING = String.raw`"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?`;
const TOKEN = new RegExp(
  String.raw`${COMMENT}|(?<string>${STRING})|(?<word>\d[\d.]*|\w+)|(?<sign>\S|\n)`,
  "g",
);

/** Words that find a task or set a property, and so add nothing to its name. */
const CONNECTIVES = /^(?:tasks?|named|withType|getByName|register|configure(?:Each)?|project)$/;
const MOST_KEYS = 100;

export const readStatements = oncePerDocument((document): Statement[] => {
  refuseIfTooLargeToParse(document);
  const statements: Statement[] = [];
  const blocks: string[][] = [];
  let tokens: Token[] = [];
  for (const token of tokensOf(`${document.text}\n`)) {
    if (!endsStatement(token, tokens.at(-1))) {
      if (token.text !== "\n") tokens.push(token);
      continue;
    }
    const statement = statementOf(tokens, blocks.at(-1) ?? [], document);
    if (statement.keys.length > MOST_KEYS)
      throw new UnreadableError(document.path, "It is nested too deeply to parse.");
    if (statement.values.length > 0) statements.push(statement);
    if (token.text === "{") blocks.push(statement.keys);
    if (token.text === "}") blocks.pop();
    tokens = [];
  }
  return statements;
});

function tokensOf(text: string): Token[] {
  return [...text.matchAll(TOKEN)].flatMap(({ groups = {}, index: start }): Token[] => {
    const { string, word, sign } = groups;
    if (string) return [{ kind: "string", text: unquote(string), start }];
    if (word) return [{ kind: "word", text: word, start }];
    return sign ? [{ kind: "sign", text: sign, start }] : [];
  });
}

function unquote(written: string): string {
  const quotes = /^("""|''')/.test(written) ? 3 : 1;
  return written.slice(quotes, -quotes).replace(/\\(["'\\$])/g, "$1");
}

function endsStatement({ kind, text }: Token, previous: Token | undefined): boolean {
  if (kind !== "sign") return false;
  const goesOn = previous?.kind === "sign" && ",([=".includes(previous.text);
  return text === "\n" ? !goesOn : "{};".includes(text);
}

function statementOf(tokens: Token[], outer: string[], document: Document): Statement {
  const { names, rest } = splitAfterName(tokens);
  const values = rest.flatMap(({ kind, text }, index) => {
    if (kind !== "string" && !/^(?:true|false|\d.*)$/.test(text)) return [];
    const isLabelled = [":", "="].includes(rest[index - 1]?.text ?? "");
    return { text, label: (isLabelled && rest[index - 2]?.text) || null };
  });
  return { keys: [...outer, ...names], values, line: document.lineAt(tokens[0]?.start ?? 0) };
}

/** The dotted name that a statement starts with. After `named`, `withType` and the like comes a task. */
function splitAfterName(tokens: Token[]): { names: string[]; rest: Token[] } {
  const names: string[] = [];
  let wantsName = true;
  for (const [index, { kind, text }] of tokens.entries()) {
    if (kind === "sign" && (wantsName || ".>)".includes(text))) {
      wantsName ||= text === ".";
    } else if (!wantsName) {
      return { names, rest: tokens.slice(index) };
    } else if (text === "set") {
      wantsName = false;
    } else if (!CONNECTIVES.test(text)) {
      // Kotlin spells some of Groovy's properties as `isEnabled` or `setUrl`.
      names.push(text.replace(/^(?:is|set)([A-Z])/, (_, first: string) => first.toLowerCase()));
      wantsName = false;
    }
  }
  return { names, rest: [] };
}
