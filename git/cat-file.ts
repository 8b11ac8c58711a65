import { GitError, type GitProcess, startGit, type Variables } from "./process.js";

const LINE_BREAK = 10;

/**
 * One `git cat-file` that answers batch after batch. Starting a process costs more than most
 * answers do, and the more so the larger Node has grown.
 */
export class CatFile {
  #running: { git: GitProcess; output: Output } | null = null;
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

  /** No name may hold a line break. */
  async ask<Answer>(
    names: readonly string[],
    readAnswer: (output: Output, name: string) => Promise<Answer>,
  ): Promise<Answer[]> {
    if (names.length === 0) return [];
    return this.#inTurn(async () => {
      const { git, output } = this.#start();
      git.input.write(`${names.join("\n")}\n`);
      const answers: Answer[] = [];
      try {
        for (const name of names) answers.push(await readAnswer(output, name));
        return answers;
      } finally {
        if (!this.#isKept || answers.length < names.length) await this.#stop();
      }
    });
  }

  /** A name can make git give up, and that must not take another batch with it. */
  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#lastTurn.then(work);
    this.#lastTurn = result.catch(() => undefined);
    return result;
  }

  #start() {
    if (!this.#running) {
      const git = startGit(this.args, this.variables);
      // Whoever asks next is told.
      git.ended.catch(() => undefined);
      this.#running = { git, output: new Output(git) };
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

/** What git prints, read as far as it is needed. */
export class Output {
  readonly #chunks: AsyncIterator<Buffer, undefined>;
  #unread: Buffer = Buffer.alloc(0);

  constructor(private readonly git: GitProcess) {
    this.#chunks = git.output[Symbol.asyncIterator]() as AsyncIterator<Buffer, undefined>;
  }

  async line(): Promise<string> {
    while (!this.#unread.includes("\n")) await this.#fill(this.#unread.length + 1);
    return (await this.bytes(this.#unread.indexOf("\n"))).toString();
  }

  /** So many bytes, and then the line break after them. */
  async bytes(count: number): Promise<Buffer> {
    if (this.#unread.length <= count) await this.#fill(count + 1);
    if (this.#unread[count] !== LINE_BREAK) throw new GitError("an object is damaged");
    const bytes = this.#unread.subarray(0, count);
    this.#unread = this.#unread.subarray(count + 1);
    return bytes;
  }

  async #fill(wanted: number): Promise<void> {
    const pieces = [this.#unread];
    let length = this.#unread.length;
    while (length < wanted) {
      const { value: chunk } = await this.#chunks.next();
      if (!chunk) {
        await this.git.ended;
        throw new GitError("git ended before it had answered");
      }
      pieces.push(chunk);
      length += chunk.length;
    }
    this.#unread = Buffer.concat(pieces);
  }
}
