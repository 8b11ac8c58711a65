export type Side = "LEFT" | "RIGHT";

export interface Hunk {
  LEFT: { start: number; count: number };
  RIGHT: { start: number; count: number };
  lines: string[];
}

const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;

export function parseHunks(patch: string): Hunk[] {
  const hunks: Hunk[] = [];
  for (const line of patch.split("\n")) {
    const header = HUNK_HEADER.exec(line);
    if (header) {
      hunks.push({
        LEFT: { start: Number(header[1]), count: Number(header[2] ?? 1) },
        RIGHT: { start: Number(header[3]), count: Number(header[4] ?? 1) },
        lines: [],
      });
    }
    hunks.at(-1)?.lines.push(line);
  }
  return hunks;
}

export function hunkAt(hunks: Hunk[], side: Side, line: number): Hunk | undefined {
  return hunks.find(({ [side]: { start, count } }) => line >= start && line < start + count);
}

/** Where a line of the old file is after the patch, or null if the patch changed it. */
export function followLine(patch: string, line: number): number | null {
  let shift = 0;
  for (const hunk of parseHunks(patch)) {
    let oldLine = hunk.LEFT.start;
    for (const text of hunk.lines) {
      if (oldLine > line) return line + shift;
      if (text.startsWith("-") && oldLine === line) return null;
      if (text.startsWith("+")) shift += 1;
      if (text.startsWith("-")) shift -= 1;
      if (text.startsWith("-") || text.startsWith(" ")) oldLine += 1;
    }
  }
  return line + shift;
}
