import type { Document } from "../../core/document.js";
import { maySkip } from "../../core/shortcuts.js";
import { languageOfPath } from "../languages/index.js";

/** A comment that switches a check off. */
export interface Suppression {
  /** The directive and the rules that it names, without any reason given. */
  content: string;
  start: number;
  line: number;
  isWholeFile: boolean;
  /** It names what it suppresses, or expects an error. */
  isTargeted: boolean;
}

/** All that reads like a suppression, in strings too. It needs no parser. */
export function findApparentSuppressions(document: Document): Suppression[] {
  const suppressions = languageOfPath(document.path)?.suppressions;
  if (!suppressions) return [];
  const { opener, directives, wholeFile, targeted } = suppressions;
  const pattern = new RegExp(`${opener}[/*]?\\s{0,20}(${directives.join("|")})`, "g");
  return [...document.text.matchAll(pattern)].map(({ 1: content = "", index: start }) => ({
    start,
    content,
    line: document.lineAt(start),
    isWholeFile: wholeFile !== null && new RegExp(wholeFile).test(content),
    isTargeted: targeted !== null && new RegExp(targeted).test(content),
  }));
}

export async function findSuppressions(document: Document): Promise<Suppression[]> {
  const language = languageOfPath(document.path);
  const apparent = findApparentSuppressions(document);
  if (!language || maySkip(apparent.length === 0)) return [];
  const isInComment = new Uint8Array(document.text.length);
  for (const [start, end] of await language.comments.rangesOf(document))
    isInComment.fill(1, start, end);
  return apparent.filter(({ start }) => isInComment[start]);
}
