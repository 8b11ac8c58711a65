import colours from "picocolors";
import type { Palette } from "../report/terminal.js";

/** Colour for a terminal only, unless NO_COLOR or FORCE_COLOR says otherwise. */
export function paletteFor(stream: NodeJS.WriteStream): Palette {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  const isForced = FORCE_COLOR !== undefined && FORCE_COLOR !== "0";
  return colours.createColors(!NO_COLOR && (isForced || (stream.isTTY && stream.hasColors())));
}
