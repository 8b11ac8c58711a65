import { posix } from "node:path";
import type { Document } from "../../core/document.js";
import { isJavaScript } from "../javascript/files.js";
import type { Language } from "./tree.js";

const INTERPRETERS: [RegExp, Language][] = [
  [/\b(node(js)?|bun|deno|tsx|ts-node|zx)\b/, "javascript"],
  [/\b(python[\d.]*|pypy[\d.]*|uv run)\b/, "python"],
];

export function languageOfPath(path: string): Language | null {
  if (isJavaScript(path)) return "javascript";
  if (/\.pyw?$/i.test(path)) return "python";
  return /\.go$/i.test(path) ? "go" : null;
}

/** A file with no extension may be a script. Only its first line tells. */
export function mayBeCode(path: string): boolean {
  return languageOfPath(path) !== null || !posix.basename(path).includes(".");
}

export function languageOf({ path, text }: Document): Language | null {
  if (!mayBeCode(path)) return null;
  const shebang = /^#!.{0,200}/.exec(text)?.[0] ?? "";
  return (
    languageOfPath(path) ?? INTERPRETERS.find(([pattern]) => pattern.test(shebang))?.[1] ?? null
  );
}
