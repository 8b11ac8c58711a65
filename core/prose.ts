/**
 * Messages are plain text in which backticks mark code. Renderers escape both kinds of span,
 * so whatever a pull request puts inside one stays text.
 */
export function code(text: string): string {
  const oneLine = text.trim().replace(/\s+/g, (gap) => (gap.includes("\n") ? " ⏎ " : gap));
  return `\`${oneLine.replaceAll("`", "ˋ")}\``;
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

/** "a, b and c", with at most `most` items named. */
export function listOf(items: readonly string[], most = 4): string {
  const named =
    items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  const last = named.at(-1) ?? "";
  return named.length > 1 ? `${named.slice(0, -1).join(", ")} and ${last}` : last;
}

export function shortSha(sha: string): string {
  return sha.replace(/^([\da-f]{7})[\da-f]+$/, "$1");
}

export function withUnixLineEndings(text: string): string {
  return text.replaceAll("\r\n", "\n");
}
