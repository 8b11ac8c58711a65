// Where a name is spelt. The tree leaves out some places that declare or use a name, such as types,
// so a name counts as missing or unused only if its other spellings are accounted for too.
import type { Document } from "../../core/document.js";
import { oncePerDocument } from "../../core/once-per-document.js";
import { commentRangesOf } from "../languages/comment-ranges.js";
import type { Program } from "../syntax/program.js";
import type { Span } from "../syntax/tree.js";

const WORD = /[\p{ID_Continue}$]+/gu;

/** By word, the offsets at which it stands. A field that is declared as `$size` is read as `size`. */
const spellingsIn = oncePerDocument(({ text }) => {
  const offsets = new Map<string, number[]>();
  const add = (word: string, index: number) => {
    const known = offsets.get(word);
    if (known) known.push(index);
    else offsets.set(word, [index]);
  };
  for (const { 0: word, index } of text.matchAll(WORD)) {
    add(word, index);
    if (word.startsWith("$")) add(word.slice(1), index + 1);
    // In some languages the name of a method may end in one of these.
    const next = text.charAt(index + word.length);
    if (next === "?" || next === "!") add(word + next, index);
  }
  return offsets;
});

export function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

export function offsetsOf(document: Document, word: string): readonly number[] {
  return spellingsIn(document).get(word) ?? [];
}

export function spells(document: Document, word: string): boolean {
  return document.text.includes(word) && offsetsOf(document, word).length > 0;
}

/** Outside comments. Throws `UnreadableError` for code that does not parse. */
export async function offsetsInCode(document: Document, word: string): Promise<number[]> {
  const offsets = offsetsOf(document, word);
  const comments = offsets.length > 0 ? await commentRangesOf(document) : [];
  const relevant = comments.filter(([start, end]) =>
    document.text.slice(start, end).includes(word),
  );
  return offsets.filter((at) => !relevant.some(([start, end]) => start <= at && at < end));
}

export function covers({ start, end }: Span, offset: number): boolean {
  return start <= offset && offset < end;
}

/** Whether the word at this offset follows an object, as in `a.word`, `a->word` or `A::word`. */
export function isMemberAt({ text }: Document, offset: number): boolean {
  return /(?:(?<!\.)\.#?|->|::)$/.test(text.slice(Math.max(0, offset - 3), offset));
}

/** The line on which a node first spells a word, or else its first line. */
export function lineOfWord(program: Program, node: Span, word: string): number {
  const offset = offsetsOf(program.document, word).find((at) => covers(node, at));
  return program.document.lineAt(offset ?? node.start);
}

/** Text for people, which cannot import or run what it names. MDX can. */
export function isProse(path: string): boolean {
  return /\.(md|rst|adoc)$/i.test(path);
}
