import { CatFile } from "./cat-file.js";
import { GitError, type Variables } from "./process.js";

export interface GitObject {
  id: string;
  type: string;
  size: number;
}

const DESCRIPTION = /^([\da-f]+) (blob|tree|commit|tag) (\d+)$/;

/** Looks up and reads a repository's objects, a batch at a time. */
export class Objects {
  readonly #descriptions: CatFile;
  readonly #contents: CatFile;

  constructor(options: string[], variables: Variables) {
    this.#descriptions = new CatFile([...options, "cat-file", "--batch-check"], variables);
    this.#contents = new CatFile([...options, "cat-file", "--batch"], variables);
  }

  /** Serves all that `work` asks for with two processes. */
  async keptOpen<Result>(work: () => Promise<Result>): Promise<Result> {
    const readers = [this.#descriptions, this.#contents];
    for (const reader of readers) reader.open();
    try {
      return await work();
    } finally {
      await Promise.all(readers.map((reader) => reader.close()));
    }
  }

  /** Null where a name stands for nothing here. A name is one line, as `git rev-parse` takes it. */
  describe(names: readonly string[]): Promise<(GitObject | null)[]> {
    return this.#descriptions.ask(names, async (output) => objectOf(await output.line()));
  }

  /** Null for an object that is not here. */
  read(ids: readonly string[]): Promise<(Buffer | null)[]> {
    return this.#contents.ask(ids, async (output, id) => {
      const line = await output.line();
      if (!line.startsWith(id)) throw new GitError("an object is damaged");
      const object = objectOf(line);
      return object && output.bytes(object.size);
    });
  }
}

function objectOf(line: string): GitObject | null {
  const [, id, type = "", size] = DESCRIPTION.exec(line) ?? [];
  return id === undefined ? null : { id, type, size: Number(size) };
}
