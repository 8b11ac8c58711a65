import { randomUUID } from "node:crypto";
import { GitError } from "./errors.js";
import { type GitProcess, startGit, type Variables } from "./process.js";

interface Running {
  git: GitProcess;
  chunks: AsyncIterator<Buffer, undefined>;
}

/**
 * One `git cat-file` that answers batch after batch. Starting a process costs more than most
 * answers do, and the more so the larger Node has grown.
 */
export class CatFile {
  #running: Running | null = null;
  #isKept = false;
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly args: string[],
    private readonly variables: Variables,
  ) {}

  /** Starts it now, and keeps it until `close`. Otherwise each batch has a process of its own. */
  open(): void {
    this.#isKept = true;
    this.#start();
  }

  close(): Promise<void> {
    this.#isKept = false;
    return this.#inTurn(() => this.#stop());
  }

  /** All that git prints for some names. No name may hold a line break. */
  async ask(names: readonly string[]): Promise<Buffer> {
    if (names.length === 0) return Buffer.alloc(0);
    return this.#inTurn(async () => {
      const running = this.#start();
      // A damaged object can be shorter than its size says, so sizes cannot tell where the
      // answer ends. git's answer to one more name, which stands for nothing, does.
      const lastName = `end of ${randomUUID()}`;
      running.git.input.write(`${[...names, lastName].join("\n")}\n`);
      let answer: Buffer | undefined;
      try {
        answer = await readUpTo(running, Buffer.from(`${lastName} missing\n`));
        return answer;
      } finally {
        if (!this.#isKept || !answer) await this.#stop();
      }
    });
  }

  /** A name can make git give up, and that must not take another batch with it. */
  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#lastTurn.then(work);
    this.#lastTurn = result.catch(() => undefined);
    return result;
  }

  #start(): Running {
    if (!this.#running) {
      const git = startGit(this.args, this.variables);
      // Whoever asks next is told.
      git.ended.catch(() => undefined);
      this.#running = { git, chunks: git.output[Symbol.asyncIterator]() as Running["chunks"] };
    }
    return this.#running;
  }

  async #stop(): Promise<void> {
    const git = this.#running?.git;
    this.#running = null;
    git?.input.end();
    git?.output.destroy();
    await git?.ended.catch(() => undefined);
  }
}

async function readUpTo({ git, chunks }: Running, ending: Buffer): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let tail = Buffer.alloc(0);
  while (!tail.equals(ending)) {
    const { value: chunk } = await chunks.next();
    if (!chunk) {
      await git.ended;
      throw new GitError("it ended before it had answered");
    }
    pieces.push(chunk);
    tail = Buffer.concat([tail, chunk.subarray(-ending.length)]).subarray(-ending.length);
  }
  return Buffer.concat(pieces).subarray(0, -ending.length);
}
