import { once } from "../../core/once.js";
import { unique } from "../../core/collections.js";
import { isDocumentation } from "../../core/file-kinds.js";
import { diffLines } from "../../core/line-diff.js";
import { withoutComments } from "./comments.js";
import { isOwnAccount } from "./companions.js";
import { byKey, type Edit } from "./edit.js";
import { declaredName, enclosingLines } from "./outline.js";
import { addsInstructions } from "./places.js";
import { namesIn, wordsIn } from "./words.js";

/** Git shows edits as one hunk unless more unchanged lines than this lie between them. */
const HUNK_GAP = 6;
/** Each hunk looks back over its file for the blocks around it, so a file with more is judged whole. */
const MOST_HUNKS = 30;
const SMALL_EDIT = 4;
const NEARBY = 2;
const TOKEN = /\w{1,80}|[^\w\s]{1,3}/g;

interface Lines {
  added: number[];
  removed: number[];
}

/** What evidence is weighed for: all of one file's edit, or one hunk. Added comments are left out. */
export class Part {
  constructor(
    readonly edit: Edit,
    readonly lines: Lines = edit.lines(),
    private readonly codeLines = once(() => withoutComments(edit.after)),
  ) {}

  get path(): string {
    return this.edit.path;
  }

  get size(): number {
    return this.lines.added.length + this.lines.removed.length;
  }

  /** Text that any author can write about any file, so that it is no evidence for code. */
  readonly isProse = once(
    () =>
      isDocumentation(this.path) ||
      /\.txt$/i.test(this.path) ||
      isOwnAccount(this.edit) ||
      addsInstructions(this.edit) ||
      this.isOnlyComments(),
  );

  /** An edit that changes nothing else is judged by its comments. */
  readonly isOnlyComments = once(() => {
    const added = this.lines.added.map((line) => this.codeLines()[line - 1] ?? "");
    if (this.size === 0 || added.join("").trim() !== "") return false;
    const before = this.lines.removed.length > 0 ? withoutComments(this.edit.before) : [];
    return this.lines.removed.every((line) => before[line - 1]?.trim() === "");
  });

  readonly addedText = once(() => {
    const isWhole = isDocumentation(this.path) || this.isOnlyComments();
    const lines = isWhole ? this.edit.after?.lines : this.codeLines();
    return this.lines.added.map((line) => lines?.[line - 1]).join("\n");
  });

  readonly removedText = once(() =>
    this.lines.removed.map((line) => this.edit.before?.line(line)).join("\n"),
  );

  readonly changedText = once(() => `${this.addedText()}\n${this.removedText()}`);

  /** The lines that open the blocks in which something changed, outermost first. */
  readonly context = once(() =>
    unique([
      ...enclosingLines(this.codeLines(), this.lines.added),
      ...enclosingLines(this.edit.before?.lines ?? [], this.lines.removed),
    ]),
  );

  /** The names in changed lines, by key. */
  readonly names = once(() => byKey(namesIn(this.changedText())));

  /** What is declared in or around the changed lines, by key. */
  readonly symbols = once(() => {
    const lines = [...this.context(), ...this.changedText().split("\n")];
    return byKey(lines.flatMap((line) => declaredName(line) ?? []));
  });

  /** A changed value says little by itself, so a small edit counts with the lines next to it. */
  readonly words = once(() => {
    const nearby = (this.size <= SMALL_EDIT ? this.lines.added : []).flatMap((line) =>
      this.codeLines().slice(Math.max(0, line - 1 - NEARBY), line + NEARBY),
    );
    return wordsIn([this.changedText(), ...this.context(), ...nearby].join("\n"));
  });

  /** What came and what went, as `+700` and `-500`. One edit made in many places has the same. */
  readonly tokens = once(() => {
    const added = new Set(this.addedText().match(TOKEN));
    const removed = new Set(this.removedText().match(TOKEN));
    return [
      ...[...added].filter((token) => !removed.has(token)).map((token) => `+${token}`),
      ...[...removed].filter((token) => !added.has(token)).map((token) => `-${token}`),
    ];
  });

  /** As git would show them, without those that only move or indent lines. */
  readonly hunks = once((): Part[] => {
    const real = { added: new Set(this.lines.added), removed: new Set(this.lines.removed) };
    const hunks = splitIntoHunks(this.edit)
      .map(({ added, removed }) => ({
        added: added.filter((line) => real.added.has(line)),
        removed: removed.filter((line) => real.removed.has(line)),
      }))
      .filter(({ added, removed }) => added.length + removed.length > 0);
    if (hunks.length < 2 || hunks.length > MOST_HUNKS) return [this];
    return hunks.map((lines) => new Part(this.edit, lines, this.codeLines));
  });
}

function splitIntoHunks({ before, after }: Edit): Lines[] {
  if (!before || !after) return [];
  const { toBefore, toAfter } = diffLines(before, after);
  const hunks: Lines[] = [];
  let hunk: Lines = { added: [], removed: [] };
  let unchanged = Infinity;
  let [oldLine, newLine] = [1, 1];
  while (oldLine <= before.lines.length || newLine <= after.lines.length) {
    const isRemoved = oldLine <= before.lines.length && !toAfter.has(oldLine);
    if (!isRemoved && toBefore.has(newLine)) {
      [oldLine, newLine, unchanged] = [oldLine + 1, newLine + 1, unchanged + 1];
      continue;
    }
    if (unchanged > HUNK_GAP) hunks.push((hunk = { added: [], removed: [] }));
    unchanged = 0;
    if (isRemoved) hunk.removed.push(oldLine++);
    else hunk.added.push(newLine++);
  }
  return hunks;
}
