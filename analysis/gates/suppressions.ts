import type { Document } from "../../core/document.js";
import { maySkip } from "../../core/shortcuts.js";
import { languageOfPath } from "../languages/index.js";
import { isJavaScript } from "../languages/javascript/files.js";
import { withSyntaxTree } from "../syntax/tree-sitter/parse.js";

/** A comment that switches a check off. */
export interface Suppression {
  /** The directive and the rules that it names, without any reason given. */
  content: string;
  start: number;
  line: number;
  isWholeFile: boolean;
}

const RULE_NAMES = String.raw`(?: +[\w@/][\w@/-]*(?:, *[\w@/-]+)*)?`;

/** Each starts a comment, or in Python a part of one. */
const DIRECTIVES = {
  javascript: [
    String.raw`@ts-(?:nocheck|ignore|expect-error)`,
    String.raw`(?:eslint|oxlint)-disable(?:-next-line|-line)?${RULE_NAMES}`,
    String.raw`eslint +[\w@/-]+: *["']?(?:off|0)`,
    String.raw`biome-ignore(?:-all|-start)? +lint[\w/]*`,
    String.raw`deno-lint-ignore(?:-file)?`,
    String.raw`tslint:disable[\w-]*`,
    String.raw`(?:istanbul|c8|v8) ignore(?: (?:next|if|else|file|start))?(?! (?:stop|end))`,
    String.raw`node:coverage (?:disable|ignore)`,
    String.raw`nosemgrep|NOSONAR`,
  ],
  python: [
    String.raw`(?:type|pyright|ty|pyrefly): *ignore(?:\[[\w, -]*\])?`,
    String.raw`(?:(?:ruff|flake8): *)?(?:noqa|NOQA)(?:: *[A-Z]+\d+(?:, *[A-Z]+\d+)*)?`,
    String.raw`mypy: *(?:ignore-errors|disable-error-code)`,
    String.raw`pylint: *(?:skip-file|disable(?:-next)? *= *[\w-]+(?:, *[\w-]+)*)`,
    String.raw`pragma: *no (?:cover|branch)`,
    String.raw`nosec|nosemgrep|NOSONAR`,
  ],
  go: [String.raw`nolint(?::[\w,]+)?`, String.raw`lint:(?:file-)?ignore \w+`, "#nosec|nosemgrep"],
};

const WHOLE_FILE =
  /^(@ts-nocheck|(es|ox)lint-disable$|biome-ignore-all|ruff:|flake8:|mypy:)|ignore[- ]file|skip-file|file-ignore/;

type Language = keyof typeof DIRECTIVES;

function languageOf(path: string): Language | null {
  if (isJavaScript(path)) return "javascript";
  if (/\.pyi?$/i.test(path)) return "python";
  return /\.go$/i.test(path) ? "go" : null;
}

export function canHoldSuppressions(path: string): boolean {
  return languageOf(path) !== null;
}

/** All that reads like a suppression, in strings too. It needs no parser. */
export function findApparentSuppressions(document: Document): Suppression[] {
  const language = languageOf(document.path);
  if (!language) return [];
  const opener = language === "python" ? "#" : "/[/*]";
  const pattern = new RegExp(`${opener}[/*]?\\s{0,20}(${DIRECTIVES[language].join("|")})`, "g");
  return [...document.text.matchAll(pattern)].map(({ 1: content = "", index: start }) => ({
    start,
    content,
    line: document.lineAt(start),
    isWholeFile: WHOLE_FILE.test(content),
  }));
}

export async function findSuppressions(document: Document): Promise<Suppression[]> {
  const apparent = findApparentSuppressions(document);
  if (maySkip(apparent.length === 0)) return [];
  const isInComment = new Uint8Array(document.text.length);
  for (const [start, end] of await commentRangesOf(document)) isInComment.fill(1, start, end);
  return apparent.filter(({ start }) => isInComment[start]);
}

async function commentRangesOf(document: Document): Promise<[start: number, end: number][]> {
  const grammar = languageOfPath(document.path.replace(/\.pyi$/i, ".py"))?.grammar;
  if (grammar) {
    return withSyntaxTree(document, grammar, (root) =>
      root.descendantsOfType("comment").map(({ startIndex, endIndex }) => [startIndex, endIndex]),
    );
  }
  return (await import("../languages/javascript/comments.js")).commentRangesOf(document);
}
