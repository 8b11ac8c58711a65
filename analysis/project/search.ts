import { unique } from "../../core/collections.js";
import { unknownIfUnreadable } from "./answers.js";
import type { ProjectFiles } from "./files.js";
import { INDEX_LIMITS } from "./limits.js";

/** Finds the candidates for one question about the whole repository, within the limits. */
export class Search {
  /** Why the answer may lack something. */
  doubt: string | null = null;
  #searches = 0;
  #files = 0;

  constructor(private readonly files: ProjectFiles) {}

  /** The files that hold any of these texts. */
  async holding(texts: readonly string[]): Promise<string[]> {
    const allowed = texts.slice(0, Math.max(0, INDEX_LIMITS.searches - this.#searches));
    this.#searches += texts.length;
    if (allowed.length < texts.length) this.doubt = "It goes by too many names.";
    const { reader, side } = this.files;
    const found = await Promise.all(allowed.map((text) => reader.search(side, text)));
    if (found.includes(null)) this.doubt = "The repository cannot be searched.";
    return unique(found.flatMap((paths) => paths ?? [])).filter((path) => this.files.has(path));
  }

  /** As many of these files as may still be parsed. */
  admit(paths: readonly string[]): string[] {
    const admitted = paths.slice(0, INDEX_LIMITS.parsedFiles - this.#files);
    this.#files += admitted.length;
    if (admitted.length < paths.length) this.doubt = "Too many files would have to be parsed.";
    return admitted;
  }

  readonly noteFailure = (error: unknown): never[] => {
    this.doubt = unknownIfUnreadable(error).reason;
    return [];
  };
}
