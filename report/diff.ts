import { structuredPatch } from "diff";
import { withoutSecrets } from "../core/masks.js";
import { printable } from "./printable.js";
import type { Palette } from "./terminal.js";

interface Edit {
  path: string;
  before: string | null;
  after: string;
}

/** A unified diff for a person to read. */
export function renderDiff(
  { path, before, after }: Edit,
  secrets: string[],
  palette: Palette,
): string {
  const shown = (text: string) => withoutSecrets(text, secrets).replace(/^\uFEFF|\r(?=\n)/g, "");
  const { hunks } = structuredPatch(path, path, shown(before ?? ""), shown(after), "", "", {
    context: 2,
  });
  const paint = (line: string) => {
    if (line.startsWith("+")) return palette.green(line);
    return line.startsWith("-") ? palette.red(line) : line;
  };
  return [
    palette.bold(`${printable(path)}${before === null ? " (new)" : ""}`),
    ...hunks.flatMap(({ newStart, lines }) => [
      ...(before === null ? [] : [palette.dim(`@@ line ${newStart}`)]),
      ...lines.map(printable).map(paint),
    ]),
  ].join("\n");
}
