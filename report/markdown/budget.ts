export function byteLength(text: string): number {
  return Buffer.byteLength(text);
}

const ROOM_FOR_NOTE = 80;

/** As many whole items as fit, in order, and then how many were left out. */
export function fitItems(items: readonly string[], budget: number, separator = "\n"): string {
  const kept: string[] = [];
  let used = ROOM_FOR_NOTE;
  for (const item of items) {
    used += byteLength(item) + separator.length;
    if (used > budget) break;
    kept.push(item);
  }
  const leftOut = items.length - kept.length;
  return kept.join(separator) + (leftOut > 0 ? `\n\n${leftOut} more left out for length.` : "");
}
