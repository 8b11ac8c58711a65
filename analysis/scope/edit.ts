import type { ChangedFile } from "../../core/change.js";
import { unique } from "../../core/collections.js";
import type { Document } from "../../core/document.js";
import { oncePerDocument } from "../../core/once-per-document.js";
import { UnreadableError } from "../../core/errors.js";
import { once } from "../../core/once.js";
import { isBinaryName, isLockfile, isMedia } from "../../core/file-kinds.js";
import { LIMITS } from "../../core/limits.js";
import { diffLines } from "../../core/line-diff.js";
import { ReadAllowance } from "../../core/read-allowance.js";
import type { ChangeReader, Sides } from "../../core/rule.js";
import { declaredName, enclosingLines } from "./outline.js";
import { countWords, keyOf, namesIn } from "./words.js";

const NO_CONTENT: Sides = { before: null, after: null };

const wordsOf = oncePerDocument(({ text }): ReadonlyMap<string, number> => countWords(text));
const keysOf = oncePerDocument(({ text }) => new Set(unique(namesIn(text)).map(keyOf)));

/** One changed file, as the words and names in its edit. Each view is worked out on first use. */
export class Edit {
  readonly path: string;
  readonly before: Document | null;
  readonly after: Document | null;

  constructor(
    readonly file: ChangedFile,
    sides: Sides,
    /** Its content mattered, and was too large or could not be had. */
    readonly isUnread = false,
  ) {
    this.path = file.path;
    this.before = sides.before;
    this.after = sides.after;
  }

  /** Line numbers on each side, without blank lines and those that only moved or were indented. */
  readonly lines = once(() => {
    const { added, removed } = diffLines(this.before, this.after);
    const oldText = (line: number) => this.before?.line(line).trim() ?? "";
    const newText = (line: number) => this.after?.line(line).trim() ?? "";
    const oldTexts = new Set(["", ...removed.map(oldText)]);
    const newTexts = new Set(["", ...added.map(newText)]);
    const real = {
      added: added.filter((line) => !oldTexts.has(newText(line))),
      removed: removed.filter((line) => !newTexts.has(oldText(line))),
    };
    return real.added.length + real.removed.length > 0 ? real : { added, removed };
  });

  readonly addedText = once(() => textAt(this.after, this.lines().added));
  readonly removedText = once(() => textAt(this.before, this.lines().removed));
  readonly changedText = once(() => `${this.addedText()}\n${this.removedText()}`);

  /** The lines that open the blocks in which something changed. */
  readonly contextText = once(() =>
    unique([
      ...enclosingLines(this.after?.lines ?? [], this.lines().added),
      ...enclosingLines(this.before?.lines ?? [], this.lines().removed),
    ]).join("\n"),
  );

  /** The names in changed lines, by key. */
  readonly names = once(() => byKey(namesIn(this.changedText())));

  /** What is declared in or around the changed lines, by key. */
  readonly symbols = once(() => {
    const lines = `${this.contextText()}\n${this.changedText()}`.split("\n");
    return byKey(lines.flatMap((line) => declaredName(line) ?? []));
  });

  readonly wordsBefore = once(() =>
    this.before ? wordsOf(this.before) : new Map<string, number>(),
  );
  readonly keysBefore = once(() => keysIn(this.before));
  readonly keysAfter = once(() => keysIn(this.after));

  get size(): number {
    return this.lines().added.length + this.lines().removed.length;
  }

  /** Whether the name came into the file or left it. */
  isNovel(key: string): boolean {
    return this.keysBefore().has(key) !== this.keysAfter().has(key);
  }
}

/** The words of every edit are held at once, so past a total the largest are judged by name. */
export async function readEdits(
  files: readonly ChangedFile[],
  reader: ChangeReader,
): Promise<Edit[]> {
  const edits = await Promise.all(files.map((file) => readEdit(file, reader)));
  const admitted = new ReadAllowance(LIMITS.scopeCharacters).admit(edits, ({ before, after }) =>
    Math.max(before?.text.length ?? 0, after?.text.length ?? 0),
  );
  return edits.map((edit) => (admitted.has(edit) ? edit : new Edit(edit.file, NO_CONTENT, true)));
}

/** Scope can be judged by name, so a file that cannot be read gives an edit with no content. */
async function readEdit(file: ChangedFile, reader: ChangeReader): Promise<Edit> {
  if (isBinaryName(file.path) || isMedia(file.path) || isLockfile(file.path))
    return new Edit(file, NO_CONTENT);
  try {
    const sides = await reader.readSides(file);
    const documents = [sides.before, sides.after].filter((document) => document !== null);
    if (documents.some(({ isBinary }) => isBinary)) return new Edit(file, NO_CONTENT);
    return new Edit(file, sides);
  } catch (error) {
    if (error instanceof UnreadableError) return new Edit(file, NO_CONTENT, true);
    throw error;
  }
}

function textAt(document: Document | null, lines: number[]): string {
  return lines.map((line) => document?.line(line)).join("\n");
}

export function byKey(names: string[]): Map<string, string> {
  return new Map(unique(names).map((name) => [keyOf(name), name]));
}

function keysIn(document: Document | null): ReadonlySet<string> {
  return document ? keysOf(document) : new Set();
}
