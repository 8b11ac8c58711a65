import { LIMITS } from "./limits.js";

/**
 * How much one review may still read, since all that it reads stays in memory. Large files have an
 * allowance of their own, so that a few of them cannot crowd out the rest.
 */
export class ReadAllowance {
  readonly #left = { small: LIMITS.bytesInSmallFiles, large: LIMITS.bytesInLargeFiles };

  /** Those of the files that may be fetched. The smallest are served first. */
  admit<File>(files: readonly File[], sizeOf: (file: File) => number): Set<File> {
    const admitted = new Set<File>();
    for (const file of files.toSorted((first, second) => sizeOf(first) - sizeOf(second))) {
      const size = sizeOf(file);
      const kind = size > LIMITS.smallFileBytes ? "large" : "small";
      if (size > Math.min(LIMITS.fileBytes, this.#left[kind])) continue;
      this.#left[kind] -= size;
      admitted.add(file);
    }
    return admitted;
  }
}
