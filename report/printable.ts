/** Controls, and characters that are invisible or turn the text around. Tabs and joiners are kept. */
const UNSEEN = /(?![\t\u200C\u200D])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Cs}\u{E0100}-\u{E01EF}]/gu;

/** Spells out what a reader would not see, or what a terminal would obey. The result is one line. */
export function printable(text: string): string {
  return text.replace(UNSEEN, (character) => {
    const hex = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
    return `<U+${hex.padStart(4, "0")}>`;
  });
}

export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/\p{Cs}$/u, "")}…` : text;
}
