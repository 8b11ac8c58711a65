/**
 * Code that stands inside a file of another kind. An embedding picks it out as pieces of the file,
 * with any text of its own between them. For `<p v-html="note">` these may be
 *
 *     ';({ "v-html": (',  { start: 11, end: 15 },  ")});"
 *
 * The pieces are joined and parsed as an ordinary file of the language. Each node is then moved back
 * to its place in the real file, so lines, excerpts and diffs need to know nothing of this.
 */
import { Document } from "../../core/document.js";
import { UnreadableError } from "../../core/errors.js";
import { refuseIfPartlyParsed } from "../syntax/tree-sitter/parse.js";
import type { NodeOf } from "../syntax/tree.js";
import { descendantsOf } from "../syntax/walk.js";
import type { Embedding, Language, Piece } from "./language.js";

/** Where a piece stands in the joined text (`from`), and in the file. */
interface Segment {
  from: number;
  start: number;
  end: number;
}

export async function lowerEmbedded(
  document: Document,
  language: Language,
  embedding: Embedding,
): Promise<NodeOf<"block">> {
  const { extension, pieces } = await embedding.extract(document);
  const joined = join(document, extension, pieces);
  try {
    const root = await language.lower(joined);
    await refuseIfPartlyParsed(joined, language.grammar);
    for (const node of new Set(descendantsOf(root))) {
      const start = joined.offsetInFile(node.start);
      Object.assign(node, { start, end: Math.max(start, joined.endInFile(node.end)) });
    }
    return Object.assign(root, { start: 0, end: document.text.length });
  } catch (error) {
    throw error instanceof UnreadableError
      ? new UnreadableError(document.path, error.message)
      : error;
  }
}

function join(file: Document, extension: string, pieces: readonly Piece[]): Joined {
  const segments: Segment[] = [];
  let text = "";
  let lastEnd = 0;
  for (const [index, piece] of pieces.entries()) {
    if (typeof piece === "string") {
      // Added text takes the place of the code that it opens, or else of the code that it closes.
      const next = pieces[index + 1];
      const place = typeof next === "object" ? next.start : lastEnd;
      segments.push({ from: text.length, start: place, end: place });
      text += piece;
    } else {
      segments.push({ from: text.length, start: piece.start, end: piece.end });
      text += piece.text ?? file.text.slice(piece.start, piece.end);
      lastEnd = piece.end;
    }
  }
  return new Joined(`${file.path}.${extension}`, text, file, segments);
}

/** The code alone. It counts lines as the real file does, so a syntax error names the right one. */
class Joined extends Document {
  /** As it was joined. Turning its line endings into others would shift the segments. */
  override readonly text: string;

  constructor(
    path: string,
    text: string,
    private readonly file: Document,
    private readonly segments: readonly Segment[],
  ) {
    super(path, text, null, file.refuseIfLate);
    this.text = text;
  }

  override lineAt(offset: number): number {
    return this.file.lineAt(this.offsetInFile(offset));
  }

  offsetInFile(offset: number): number {
    const { from, start, end } = this.#segmentAt(offset);
    return Math.min(start + offset - from, end);
  }

  /** An end belongs to the piece before it. An escape is longer in the file than here. */
  endInFile(offset: number): number {
    const last = this.#segmentAt(offset - 1);
    const isAtItsEnd = this.#segmentAt(offset) !== last || offset >= this.text.length;
    return isAtItsEnd ? last.end : Math.min(last.start + offset - last.from, last.end);
  }

  #segmentAt(offset: number): Segment {
    let [low, high] = [0, this.segments.length];
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if ((this.segments[middle]?.from ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return this.segments[low] ?? { from: 0, start: 0, end: 0 };
  }
}
