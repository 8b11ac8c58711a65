import type { Document } from "../../core/document.js";
import { findIfReadable } from "../../core/introduced.js";
import { maySkip } from "../../core/shortcuts.js";
import { isRunnable, languageOf } from "../languages/index.js";
import { parseProgram } from "../languages/parse.js";
import { findNamedLiterals, type NamedLiteral } from "./literals.js";
import { namesSigningKey, repeatsName } from "./names.js";
import { findSigningLiterals } from "./signing-calls.js";
import { QUOTED } from "./spellings.js";

/** A key that signs sessions or tokens, and that the file spells out. */
export interface SigningKey {
  value: string;
  line: number;
  /** Null where only the call that takes it shows what it is. */
  name: string | null;
  isFallback: boolean;
  /** The code around it keeps it out of production. */
  isGuarded: boolean;
}

const OTHER_SOURCE_FILE =
  /\.(?:rb|php|java|kts?|scala|groovy|cs|fs|rs|swift|dart|exs?|clj|pl|lua|c|cc|cpp|h|vue|svelte|astro)$/i;
const SIGNS =
  /jwt|jsonwebtoken|hmac|HS256|[ck]ookie.?store|express.session|cookie.session|flask|BaseSettings/i;
/** The JWT libraries of Java, C#, Rust, Ruby and PHP, by their text, so that a file that does not parse counts too. */
const LITERAL_IN_CALL = new RegExp(
  String.raw`\b(?:(?:HMAC\d{3}|hmacShaKeyFor|from_secret)\(|SymmetricSecurityKey\([\w.]{1,40}\(|JWT(?:\.|::)(?:en|de)code[( ][\w$@]{1,40}, )${QUOTED}`,
  "g",
);
const COMMENT = /^\s*(?:\/\/|\/?\*|#(?!\[|define)|--|<!--)/;
/** Says in a log that a key is absent or hidden, or is part of a list of settings. */
const NO_KEY =
  /^(?:\W*(?:(?:not|un).?(?:set|defined|configured|found)|none|null|nil|missing|empty|n\/a|true|false|required|string|redacted|hidden))?\W*$/i;

const ENVIRONMENT =
  /["':](?:prod|production|dev|development|test)\b|\.(?:production|development|test|local)\?|is_?(?:dev|prod)|\bdebug\b/i;
const CONDITION = /\b(?:if|unless)\b|\s\?\s/;
const REFUSAL = /\b(?:throw|raise|panic|abort|exit|fatal\w*)\b/i;
const LINES_AROUND = 6;
const LONGEST_LINE = 300;

export async function findSigningKeys(document: Document): Promise<SigningKey[]> {
  const found = [
    ...(await findIfReadable(document, byUse)),
    ...inCalls(document),
    ...byName(document),
  ];
  // The name nearest to the value describes it best.
  const byLine = new Map(found.map((key) => [key.line, key]));
  return [...byLine.values()]
    .filter(({ value, line }) => !NO_KEY.test(value) && !COMMENT.test(document.line(line)))
    .sort((first, second) => first.line - second.line)
    .map((key) => ({ ...key, isGuarded: isGuarded(document, key) }));
}

const isSourceFile = ({ path }: Document) => isRunnable(path) || OTHER_SOURCE_FILE.test(path);

type Found = Omit<SigningKey, "isGuarded">;

function byName(document: Document): Found[] {
  const isSource = isSourceFile(document);
  const signs = SIGNS.test(document.text);
  const isKey = ({ name, value, form }: NamedLiteral) => {
    const naming = namesSigningKey(name);
    const isErrorMessage = value.includes(" ") && value.includes(name);
    const isPath = /^\.{0,2}\//.test(value);
    if (naming === "no" || form === "other" || isErrorMessage || isPath) return false;
    if (form === "fallback") return naming === "yes" || signs || /^(?:SECRET|\w+_KEY)$/.test(name);
    // In a settings file a made-up value is there to be replaced, and other text is a label or a rule.
    if (!isSource || repeatsName(name, value) || /[\s/|]/.test(value)) return false;
    return naming === "yes" || (signs && /secret/i.test(name));
  };
  return findNamedLiterals(document.text)
    .filter(isKey)
    .map(({ name, value, start, form }) => ({
      name,
      value,
      line: document.lineAt(start),
      isFallback: form === "fallback",
    }));
}

function inCalls(document: Document): Found[] {
  if (!isSourceFile(document)) return [];
  return [...document.text.matchAll(LITERAL_IN_CALL)].map(({ index, groups }) => ({
    name: null,
    value: groups?.value ?? "",
    line: document.lineAt(index),
    isFallback: false,
  }));
}

async function byUse(document: Document): Promise<Found[]> {
  const maySign = languageOf(document)?.signing.clue.test(document.text);
  const program = maySkip(!maySign) ? null : await parseProgram(document);
  if (!program) return [];
  return findSigningLiterals(program).map(({ node, value }) => ({
    name: null,
    value,
    line: program.lineOf(node),
    isFallback: program.parentOf(node)?.kind === "binary",
  }));
}

/** It is chosen by a test of the environment, or such a test nearby refuses to go on without the key. */
function isGuarded(document: Document, { line, name }: Found): boolean {
  const codeAt = (number: number) => {
    const text = document.line(number).slice(0, LONGEST_LINE);
    return COMMENT.test(text) ? "" : text.replace(/\s(?:\/\/|\/\*|#).*/, "");
  };
  const testsEnvironment = (text: string) => CONDITION.test(text) && ENVIRONMENT.test(text);
  const opensBlock = /[{:]\s*$|^\s*(?:if|unless) [^;]*$/.test(codeAt(line - 1));
  const own = codeAt(line).replace(/(["'])[^"']*\1[^"']*$/, "");
  if (testsEnvironment(own) || (opensBlock && testsEnvironment(codeAt(line - 1)))) return true;

  const around = Array.from({ length: 2 * LINES_AROUND }, (_, at) => line - LINES_AROUND + at);
  return around.some((number) => {
    if (!testsEnvironment(codeAt(number))) return false;
    const guard = [number - 1, number, number + 1, number + 2]
      .filter((each) => each !== line)
      .map(codeAt)
      .join("\n");
    return REFUSAL.test(guard) && (name === null || guard.includes(name) || /secret/i.test(guard));
  });
}
