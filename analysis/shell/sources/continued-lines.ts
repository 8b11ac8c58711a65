/** The index of the last line of the statement that starts at `start`. */
export function endOfContinuation(
  lines: readonly string[],
  start: number,
  isSkipped: (line: string) => boolean = () => false,
): number {
  let end = start;
  const continues = (line = "") =>
    line.trimEnd().endsWith("\\") || (end > start && isSkipped(line));
  while (end < lines.length - 1 && continues(lines[end])) end++;
  return end;
}
