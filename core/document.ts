import { withUnixLineEndings } from "./prose.js";

/** One version of one file, as text. Lines count from 1. */
export class Document {
  /** With LF line endings. Offsets refer to this. */
  readonly text: string;
  #lines: string[] | undefined;
  #lineStarts: number[] | undefined;

  constructor(
    readonly path: string,
    /** With its line endings as saved. */
    readonly rawText: string,
    /** Set where the file is marked as UTF-16, and says something else when read as UTF-8. */
    readonly asUtf8: string | null = null,
    /** Throws `UnreadableError` where the review that read the file has no time left. */
    readonly refuseIfLate?: () => void,
  ) {
    this.text = withUnixLineEndings(rawText);
  }

  get isBinary(): boolean {
    return this.text.includes("\0");
  }

  get lines(): readonly string[] {
    this.#lines ??= this.text === "" ? [] : this.text.replace(/\n$/, "").split("\n");
    return this.#lines;
  }

  line(number: number): string {
    return this.lines[number - 1] ?? "";
  }

  lineAt(offset: number): number {
    const starts = this.#starts();
    let low = 0;
    let high = starts.length;
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  offsetOf(line: number): number {
    return this.#starts()[line - 1] ?? this.text.length;
  }

  #starts(): number[] {
    if (!this.#lineStarts) {
      this.#lineStarts = [];
      let offset = 0;
      for (const line of this.lines) {
        this.#lineStarts.push(offset);
        offset += line.length + 1;
      }
    }
    return this.#lineStarts;
  }
}
