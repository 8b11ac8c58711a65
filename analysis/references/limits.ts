/** Past any of these the rules on references say nothing more. */
export const REFERENCE_LIMITS = {
  /** The changed files of code that are looked at, and the unchanged ones that may use them. */
  changedFiles: 300,
  unchangedFiles: 100,
  /** The names that are followed into other files, for one file. */
  namesInFile: 100,
  /** The names, files or dependencies that one rule searches for. */
  searches: 60,
  /** The files that are read because they spell one name. */
  holders: 60,
  /** The files that are compared with a new one, to learn what is usual. */
  peers: 4,
  /** Base classes, and files that pass on each other's exports. */
  depth: 5,
} as const;
