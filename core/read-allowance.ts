/** All in one unit, such as bytes or lines. */
export interface AllowanceLimits {
  file: number;
  smallFile: number;
  inSmallFiles: number;
  inLargeFiles: number;
}

/**
 * How much one review may still take, since what it reads stays in memory. Large files have an
 * allowance of their own, so that a few of them cannot crowd out the rest.
 */
export class ReadAllowance {
  readonly #left: { small: number; large: number };

  constructor(private readonly limits: AllowanceLimits) {
    this.#left = { small: limits.inSmallFiles, large: limits.inLargeFiles };
  }

  /** Those of the files that fit. The smallest are served first. */
  admit<File>(files: readonly File[], sizeOf: (file: File) => number): Set<File> {
    const admitted = new Set<File>();
    for (const file of files.toSorted((first, second) => sizeOf(first) - sizeOf(second))) {
      const size = sizeOf(file);
      const kind = size > this.limits.smallFile ? "large" : "small";
      if (size > Math.min(this.limits.file, this.#left[kind])) continue;
      this.#left[kind] -= size;
      admitted.add(file);
    }
    return admitted;
  }
}
