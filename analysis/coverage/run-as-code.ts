// An interpreter runs a file of any name. `sh notes.txt` in a Makefile makes code of a file that
// Remit takes for prose, and `node logo.png` of one that it does not even open.
import { posix } from "node:path";
import type { Document } from "../../core/document.js";
import { findIfReadable } from "../../core/introduced.js";
import { sourceKindOf } from "../shell/sources/index.js";

/** The changed files that no analysis reads as code, by the last part of their paths. */
export type DataFiles = ReadonlyMap<string, string[]>;

/** The paths of those that this file's commands run. */
export async function dataRunBy(document: Document, data: DataFiles): Promise<string[]> {
  const words = document.text.match(/[^\s/"'`;&|<>()\\]+/g) ?? [];
  if (!words.some((word) => data.has(word))) return [];
  const scripts = await findIfReadable(document, scriptsOf);
  // The folder that the commands start in is not known, so any file that ends so counts.
  return scripts.flatMap((script) => {
    const ending = `/${script.replace(/^(?:\.\.\/)+/, "")}`;
    return (data.get(posix.basename(script)) ?? []).filter((path) => `/${path}`.endsWith(ending));
  });
}

async function scriptsOf(document: Document): Promise<string[]> {
  const runs = (await sourceKindOf(document.path)?.read(document)) ?? [];
  if (runs.length === 0) return [];
  const { analysePieces } = await import("../shell/index.js");
  return runs.flatMap((pieces) => analysePieces(pieces, document.path).scripts);
}
