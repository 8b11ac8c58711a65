const MEGABYTE = 1024 * 1024;

/** Input past these is named in `unread` or refused. docs/limits.md lists them for users. */
export const LIMITS = {
  /** Any file. Large lockfiles fit. */
  fileBytes: 20 * MEGABYTE,
  /** A line costs far more memory than its bytes. A 10 MB lockfile has about 300,000. */
  fileLines: 500_000,
  smallFileBytes: MEGABYTE / 2,
  /** What one review reads in all, on both sides of the change. */
  bytesInSmallFiles: 128 * MEGABYTE,
  bytesInLargeFiles: 64 * MEGABYTE,
  /** A file that is parsed into a syntax tree. */
  parsedCharacters: 2 * MEGABYTE,
  /** Words and punctuation marks in such a file. A syntax tree takes up to 1 kB for each. */
  parsedTokens: 250_000,
  /** In JSON or a lockfile, which may be as large as any file. */
  dataValues: 1_000_000,
  /** GitHub lists no more for a pull request. */
  changedFiles: 3000,
  localChangedFiles: 10_000,
  commits: 2000,
  findings: 1000,
  /** Rules run in two passes: file by file, then over the change as a whole. */
  secondsPerPass: 150,
  /** A task, description or policy. GitHub's own bodies stop at 65,536. */
  proseCharacters: 256 * 1024,
  yamlDepth: 200,
  yamlAliases: 1000,
  globCharacters: 256,
  globAlternatives: 64,
  /** In one list of a policy or scope block. */
  globs: 200,
} as const;

export function describeSize(bytes: number): string {
  return bytes < MEGABYTE ? `${Math.ceil(bytes / 1024)} kB` : `${Math.ceil(bytes / MEGABYTE)} MB`;
}
