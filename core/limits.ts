const MEGABYTE = 1024 * 1024;

/** Input past these is named in `unread` or refused. docs/limits.md lists them for users. */
export const LIMITS = {
  /** For any file, and in all on both sides of the change. Large lockfiles fit. */
  bytes: {
    file: 20 * MEGABYTE,
    smallFile: MEGABYTE / 2,
    inSmallFiles: 128 * MEGABYTE,
    inLargeFiles: 64 * MEGABYTE,
  },
  /** A line costs far more memory than its bytes. A 10 MB lockfile has about 300,000. */
  lines: { file: 500_000, smallFile: 10_000, inSmallFiles: 2_500_000, inLargeFiles: 1_500_000 },
  /** Of the files whose words count towards inferred scope. */
  scopeCharacters: {
    file: 2 * MEGABYTE,
    smallFile: MEGABYTE / 8,
    inSmallFiles: 16 * MEGABYTE,
    inLargeFiles: 4 * MEGABYTE,
  },
  /** For a search of the whole repository. Past any but the first, `unchecked` says that it failed. */
  search: {
    /** Larger files are passed over. GraphQL gives text whole up to this size. */
    fileBytes: 500 * 1024,
    /** Files that are fetched one at a time, from GitHub or into a partial clone. */
    singleFetches: 100,
    /** All the files of one commit in a clone. git reads each of them, and each copy. */
    cloneBytes: 4096 * MEGABYTE,
    /** The rest apply only on GitHub. This one holds for the tree, and for the unpacked archive. */
    repositoryBytes: 512 * MEGABYTE,
    /** What is searched stays in memory. */
    textBytes: 128 * MEGABYTE,
    /** For the archive. It leaves most of the App's 120 s for the review. */
    seconds: 45,
    /** What the archive does not bring: changed files, and those that it leaves out or alters. */
    fetchedFiles: 3000,
    fetchedBytes: 32 * MEGABYTE,
  },
  /** What each of the App's threads keeps for later reviews. */
  betweenReviews: {
    /** The largest entry is the text of an archive. */
    entryBytes: 32 * MEGABYTE,
    totalBytes: 64 * MEGABYTE,
    /** The text of other pull requests whose syntax trees stay while one is reviewed. */
    othersCharacters: MEGABYTE,
    /** Trees take about 100 bytes for each character. A smaller heap keeps fewer, in proportion. */
    heapMegabytes: 1024,
  },
  /** The text whose syntax trees stay in memory. It holds a large change and the files around it. */
  keptCharacters: 4 * MEGABYTE,
  /** A file that is parsed into a syntax tree. */
  parsedCharacters: 2 * MEGABYTE,
  /** Words and punctuation marks in such a file. A syntax tree takes up to 1 kB for each. */
  parsedTokens: 250_000,
  /** For the command and the Action. */
  memory: {
    processBytes: 1000 * MEGABYTE,
    /** Kept free for what the rules make of the trees, and for what is yet to be collected. */
    spareBytes: 200 * MEGABYTE,
    /** From here on, memory is freed sooner. */
    thriftyBytes: 450 * MEGABYTE,
    /** What the rules may come to need for each line that is read. */
    lineBytes: 150,
    /** What one parse may need: for each character, and at most. */
    characterBytes: 1200,
    parseBytes: 300 * MEGABYTE,
  },
  /** These may be as large as any file. */
  jsonValues: 200_000,
  lockfileValues: 1_000_000,
  /** In a workflow or an action. */
  workflowValues: 20_000,
  /** GitHub lists no more for a pull request. */
  changedFiles: 3000,
  localChangedFiles: 10_000,
  commits: 2000,
  /** Short ones all fit, however many commits there are. */
  commitMessages: {
    file: MEGABYTE / 4,
    smallFile: 2048,
    inSmallFiles: 4 * MEGABYTE,
    inLargeFiles: 4 * MEGABYTE,
  },
  findings: 1000,
  /** Rules run in two passes: file by file, then over the change as a whole. */
  secondsPerPass: 150,
  /** For one file in any language but JavaScript. */
  secondsPerParse: 15,
  /** A task, description or policy. GitHub's own bodies stop at 65,536. */
  proseCharacters: 256 * 1024,
  yamlDepth: 200,
  yamlAliases: 1000,
  globCharacters: 256,
  globAlternatives: 64,
  /** In one list of a policy or scope block. */
  globs: 200,
} as const;

export type SearchLimits = Record<keyof typeof LIMITS.search, number>;

/** Milliseconds since any fixed moment. Whoever starts a review passes one in. */
export type Clock = () => number;

export function describeSize(bytes: number): string {
  return bytes < MEGABYTE ? `${Math.ceil(bytes / 1024)} kB` : `${Math.ceil(bytes / MEGABYTE)} MB`;
}
