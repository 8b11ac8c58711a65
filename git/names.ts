// A file's name in git is bytes, which need not be UTF-8. Decoding them in the usual way gives
// different files the same name. So each stray byte is kept as a lone surrogate, as in Python's
// "surrogateescape": no valid name holds one.
import { isUtf8 } from "node:buffer";

const SURROGATE_OFFSET = 0xdc00;
const KEPT_BYTE = /[\uDC80-\uDCFF]/gu;

/** In text read as Latin-1: what is shaped like one UTF-8 character, or else one byte past ASCII. */
const SEQUENCE =
  /[\xC2-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}|[\xF0-\xF4][\x80-\xBF]{3}|[\x80-\xFF]/g;

/** Different bytes always give different text. */
export function decodeNames(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString("latin1").replace(SEQUENCE, (sequence) => {
    const piece = Buffer.from(sequence, "latin1");
    if (isUtf8(piece)) return piece.toString();
    return String.fromCharCode(...[...piece].map((byte) => SURROGATE_OFFSET + byte));
  });
}

export function hasStrayBytes(name: string): boolean {
  return name.search(KEPT_BYTE) !== -1;
}

/** A report with each stray byte written as `\xE8`, since strict JSON readers refuse a lone surrogate. */
export function withNamesSpelledOut<Report>(report: Report): Report {
  const spell = (kept: string) =>
    `\\x${(kept.charCodeAt(0) - SURROGATE_OFFSET).toString(16).toUpperCase()}`;
  const json = JSON.stringify(report, (_, value: unknown) =>
    typeof value === "string" ? value.replace(KEPT_BYTE, spell) : value,
  );
  return JSON.parse(json) as Report;
}
