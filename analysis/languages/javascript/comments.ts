import type { Document } from "../../../core/document.js";
import { parseJavaScript } from "./parse.js";

export function commentRangesOf(document: Document): [start: number, end: number][] {
  return parseJavaScript(document).comments?.map(({ range }) => range) ?? [];
}
