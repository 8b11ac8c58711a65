import type { Document } from "../../core/document.js";
import { maySkip } from "../../core/shortcuts.js";
import { commentRangesOf } from "../languages/comment-ranges.js";
import { languageOfPath } from "../languages/index.js";

/** A comment or annotation that switches a check off. */
export interface Suppression {
  /** The directive and the rules that it names, without any reason given. */
  content: string;
  start: number;
  line: number;
  isComment: boolean;
  isWholeFile: boolean;
  /** It names what it suppresses, or expects an error. */
  isTargeted: boolean;
}

/** All that reads like a suppression, in strings too. It needs no parser. */
export function findApparentSuppressions(document: Document): Suppression[] {
  const suppressions = languageOfPath(document.path)?.suppressions;
  if (!suppressions) return [];
  const { opener, directives, inCode, wholeFile, targeted } = suppressions;
  const inComment = `${opener}[/*]?\\s{0,20}(${directives.join("|")})`;
  const pattern = new RegExp([inComment, ...inCode].join("|"), "g");
  return [...document.text.matchAll(pattern)].map(({ 0: whole, 1: directive, index: start }) => {
    const content = directive ?? whole;
    return {
      start,
      content,
      line: document.lineAt(start),
      isComment: directive !== undefined,
      isWholeFile: wholeFile !== null && new RegExp(wholeFile).test(content),
      isTargeted: targeted !== null && new RegExp(targeted).test(content),
    };
  });
}

export async function findSuppressions(document: Document): Promise<Suppression[]> {
  const language = languageOfPath(document.path);
  const apparent = findApparentSuppressions(document);
  if (!language || maySkip(apparent.length === 0)) return [];
  const isInComment = coveredBy(await commentRangesOf(document), document);
  const hasAnnotations = apparent.some(({ isComment }) => !isComment);
  const isInString = coveredBy(hasAnnotations ? await stringsOf(document) : [], document);
  return apparent.filter(({ start, isComment }) =>
    isComment ? isInComment(start) : !isInComment(start) && !isInString(start),
  );
}

type Range = [start: number, end: number];

async function stringsOf(document: Document): Promise<Range[]> {
  const { parseProgram } = await import("../languages/parse.js");
  const literals = (await parseProgram(document))?.all("literal") ?? [];
  return literals.map(({ start, end }) => [start, end]);
}

function coveredBy(ranges: Range[], { text }: Document): (offset: number) => boolean {
  const covered = new Uint8Array(text.length);
  for (const [start, end] of ranges) covered.fill(1, start, end);
  return (offset) => covered[offset] === 1;
}
