import { CatFile } from "./cat-file.js";
import { GitError } from "./errors.js";
import type { Variables } from "./process.js";

export interface GitObject {
  id: string;
  type: string;
  size: number;
}

const LINE_BREAK = 10;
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
  async describe(names: readonly string[]): Promise<(GitObject | null)[]> {
    const lines = (await this.#descriptions.ask(names)).toString().split("\n");
    return names.map((_, index) => objectOf(lines[index] ?? ""));
  }

  /** Null for an object that is not here. */
  async read(ids: readonly string[]): Promise<(Buffer | null)[]> {
    const answer = await this.#contents.ask(ids);
    let at = 0;
    return ids.map((id, index) => {
      const start = answer.indexOf(LINE_BREAK, at) + 1;
      const object = objectOf(answer.toString("latin1", at, start - 1));
      at = object ? start + object.size + 1 : start;
      if (!isBoundary(answer, at, ids[index + 1])) throw new GitError(`object ${id} is damaged`);
      return object && answer.subarray(start, at - 1);
    });
  }
}

/** Where an object has the size that it claims, a line break follows, and then the next id or the end. */
function isBoundary(answer: Buffer, at: number, nextId: string | undefined): boolean {
  if (answer[at - 1] !== LINE_BREAK) return false;
  if (nextId === undefined) return at === answer.length;
  return answer.toString("latin1", at, at + nextId.length) === nextId;
}

function objectOf(line: string): GitObject | null {
  const [, id, type = "", size] = DESCRIPTION.exec(line) ?? [];
  return id === undefined ? null : { id, type, size: Number(size) };
}
