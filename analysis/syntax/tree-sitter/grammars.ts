import { createRequire } from "node:module";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import type { Parser } from "web-tree-sitter";

export const GRAMMAR_FILES = {
  python: "tree-sitter-python/tree-sitter-python.wasm",
  go: "tree-sitter-go/tree-sitter-go.wasm",
} as const;

export type Grammar = keyof typeof GRAMMAR_FILES;

/** What a bundle must carry beside its chunks. The runtime looks for its own file there. */
export const WEB_ASSEMBLY_FILES = [
  "web-tree-sitter/web-tree-sitter.wasm",
  ...Object.values(GRAMMAR_FILES),
];

let runtime: ReturnType<typeof startRuntime> | undefined;
const parsers: Partial<Record<Grammar, Promise<Parser>>> = {};

/** One parser for each grammar, loaded on first use. These are the only files analysis reads. */
export function parserFor(grammar: Grammar): Promise<Parser> {
  return (parsers[grammar] ??= loadParser(grammar));
}

async function startRuntime() {
  const treeSitter = await import("web-tree-sitter");
  await treeSitter.Parser.init();
  return treeSitter;
}

async function loadParser(grammar: Grammar): Promise<Parser> {
  const { Language, Parser } = await (runtime ??= startRuntime());
  return new Parser().setLanguage(await Language.load(locate(GRAMMAR_FILES[grammar])));
}

function locate(file: string): string {
  const isRunFromSource = import.meta.url.endsWith(".ts");
  return isRunFromSource
    ? createRequire(import.meta.url).resolve(file)
    : fileURLToPath(new URL(posix.basename(file), import.meta.url));
}
