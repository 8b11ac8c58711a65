import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** As UTF-8, or as UTF-16 where the bytes start with its mark. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/**
 * What a program that ignores UTF-16's mark sees in a marked file. Null for any other file, and
 * where it sees the same words and lines as `text` has.
 */
export function differingUtf8(bytes: Uint8Array, text: string): string | null {
  if (!getBOMEncoding(bytes)?.startsWith("utf-16")) return null;
  const utf8 = withoutNuls(new TextDecoder().decode(bytes));
  return visibleAsciiOf(utf8) === visibleAsciiOf(text) ? null : utf8;
}

/** UTF-16 that is read as UTF-8 has a NUL beside each ASCII character. */
export function withoutNuls(text: string): string {
  return text.replaceAll("\0", "");
}

function visibleAsciiOf(text: string): string {
  return text.replace(/[^!-~\n]+/g, "");
}
