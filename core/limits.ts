const MEGABYTE = 1024 * 1024;

/** Input past these is named in `unread` or refused. docs/limits.md lists them for users. */
export const LIMITS = {
  /** Any file. Large lockfiles fit. */
  fileBytes: 20 * MEGABYTE,
  /** A file that is parsed into a syntax tree. */
  parsedCharacters: 2 * MEGABYTE,
  /** GitHub lists no more for a pull request. */
  changedFiles: 3000,
  /** A task, description or policy. GitHub's own bodies stop at 65,536. */
  proseCharacters: 256 * 1024,
  yamlAliases: 1000,
  globCharacters: 256,
  globAlternatives: 64,
  /** In one list of a policy or scope block. */
  globs: 200,
} as const;

export function describeSize(bytes: number): string {
  return bytes < MEGABYTE ? `${Math.ceil(bytes / 1024)} kB` : `${Math.ceil(bytes / MEGABYTE)} MB`;
}
