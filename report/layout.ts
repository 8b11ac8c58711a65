// Pieces of the terminal's reports that must stay short.
import type { Level } from "../core/levels.js";
import { clip, printable } from "./printable.js";
import type { Palette } from "./terminal.js";

const INDENT = "  ";

export const LEVEL_COLOURS = { block: "red", review: "yellow", warn: "cyan" } as const;

export function levelLabel(level: Level, palette: Palette): string {
  return palette.bold(palette[LEVEL_COLOURS[level]](level));
}

/** Text as lines of a width, of which all but the first are indented. What does not fit in `most` is cut. */
export function wrap(text: string, width: number, most: number): string[] {
  const lines: string[] = [];
  let rest = printable(text);
  while (rest.length > width && lines.length < most - 1) {
    const space = rest.lastIndexOf(" ", width);
    // A path or command that is longer than the line stays whole, so that it can be copied.
    const end = space > INDENT.length ? space : rest.indexOf(" ", width);
    if (end === -1) break;
    lines.push(clip(rest.slice(0, end), 2 * width));
    rest = INDENT + rest.slice(end + 1);
  }
  return [...lines, clip(rest, width)];
}

export function indented(lines: string[]): string[] {
  return lines.map((line) => INDENT + line);
}
