import colours from "picocolors";
import type { Palette } from "../report/terminal.js";

/** Colour for a terminal only, unless NO_COLOR or FORCE_COLOR says otherwise. */
export function paletteFor(stream: NodeJS.WriteStream): Palette {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  const isForced = FORCE_COLOR !== undefined && FORCE_COLOR !== "0";
  return colours.createColors(!NO_COLOR && (isForced || (stream.isTTY && stream.hasColors())));
}

const WIDTHS = { least: 60, inPipe: 100, most: 140 };

/** How long a line of prose may be. */
export function widthOf(stream: NodeJS.WriteStream): number {
  if (!stream.isTTY) return WIDTHS.inPipe;
  return Math.min(Math.max(stream.columns, WIDTHS.least), WIDTHS.most);
}
