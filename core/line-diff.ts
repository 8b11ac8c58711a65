import { diffArrays } from "diff";
import type { Document } from "./document.js";

/** Past this many moved lines a file counts as rewritten, as the cost grows with their square. */
const MOST_EDITS = 1500;

export interface LineDiff {
  /** Line numbers after the change. */
  added: number[];
  /** Line numbers before the change. */
  removed: number[];
  /** For each kept line, its number before the change by its number after. */
  toBefore: Map<number, number>;
  toAfter: Map<number, number>;
}

interface NumberedLine {
  number: number;
  text: string;
}

const ABSENT = {};
const diffs = new WeakMap<object, WeakMap<object, LineDiff>>();

/** Worked out once for two documents, however many findings ask. */
export function diffLines(before: Document | null, after: Document | null): LineDiff {
  const known = diffs.get(before ?? ABSENT) ?? new WeakMap<object, LineDiff>();
  const diff = known.get(after ?? ABSENT) ?? compare(before, after);
  diffs.set(before ?? ABSENT, known.set(after ?? ABSENT, diff));
  return diff;
}

function compare(before: Document | null, after: Document | null): LineDiff {
  const oldLines = before?.lines ?? [];
  const newLines = after?.lines ?? [];
  const toAfter = matchLines(sharedLines(oldLines, newLines), sharedLines(newLines, oldLines));
  const toBefore = new Map([...toAfter].map(([oldNumber, newNumber]) => [newNumber, oldNumber]));
  return {
    added: numbersOf(newLines).filter((number) => !toBefore.has(number)),
    removed: numbersOf(oldLines).filter((number) => !toAfter.has(number)),
    toBefore,
    toAfter,
  };
}

function numbersOf(lines: readonly string[]): number[] {
  return lines.map((_, index) => index + 1);
}

/** Lines on one side alone can match nothing. Leaving them out keeps large edits cheap. */
function sharedLines(lines: readonly string[], others: readonly string[]): NumberedLine[] {
  const known = new Set(others);
  return lines
    .map((text, index) => ({ number: index + 1, text }))
    .filter(({ text }) => known.has(text));
}

function matchLines(oldLines: NumberedLine[], newLines: NumberedLine[]): Map<number, number> {
  const texts = (lines: NumberedLine[]) => lines.map(({ text }) => text);
  const runs = diffArrays(texts(oldLines), texts(newLines), { maxEditLength: MOST_EDITS }) ?? [];
  const matches = new Map<number, number>();
  let oldIndex = 0;
  let newIndex = 0;
  for (const { added, removed, count } of runs) {
    for (let step = 0; step < count && !added && !removed; step++) {
      const oldLine = oldLines[oldIndex + step];
      const newLine = newLines[newIndex + step];
      if (oldLine && newLine) matches.set(oldLine.number, newLine.number);
    }
    if (!added) oldIndex += count;
    if (!removed) newIndex += count;
  }
  return matches;
}
