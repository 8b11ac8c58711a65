/** Past any of these the index answers "unknown". */
export const INDEX_LIMITS = {
  /** Of one tsconfig, manifest or ignore file. */
  settingsCharacters: 256 * 1024,
  /** Settings files that extend each other, and the manifests of one workspace. */
  extendedSettings: 20,
  packages: 500,
  /** The paths that are tried for one import. */
  candidates: 500,
  pathCharacters: 1000,
  /** Imports, members and calls that are followed from one name. */
  steps: 200,
  /** The files of one package, or behind one file's wildcards, that are read for a name. */
  readFiles: 500,
  /** The files that are parsed to answer one question. */
  parsedFiles: 200,
  /** The files that are parsed for the callers of one function, and the calls that are resolved. */
  callingFiles: 24,
  calls: 300,
  /** The files that are parsed for the implementations of one method. */
  implementingFiles: 20,
  /** The texts that are searched for to answer one question. */
  searches: 20,
} as const;
