import type { Progress } from "../core/progress.js";

type Terminal = Pick<NodeJS.WriteStream, "isTTY" | "columns" | "write">;

/** Work that is done sooner shows nothing. */
const QUIET_MS = 1000;
const REDRAW_MS = 100;
const BAR_WIDTH = 20;
const CLEAR_LINE = "\r\u001b[K";

/** The line holds these words and numbers alone, and so nothing that a change wrote. */
const LABELS: Record<Progress["step"], string> = {
  reading: "Reading the change",
  scope: "Judging scope",
  files: "Checking files",
  rules: "Running rules on the whole change",
  brief: "Writing the brief",
  changes: "Reviewing",
};

/** One line on a terminal that says how far the work is. It writes nothing to a pipe or a file. */
export class ProgressLine {
  #progress: Progress = { step: "reading" };
  #nextDrawing: number;
  #isShown = false;

  constructor(
    private readonly terminal: Terminal,
    private readonly clock = () => process.uptime() * 1000,
  ) {
    this.#nextDrawing = clock() + QUIET_MS;
  }

  /** Shows the line while `work` runs, and clears it however that ends. */
  async during<Result>(work: () => Promise<Result>): Promise<Result> {
    if (!this.terminal.isTTY) return work();
    // The timer covers waits for git or GitHub. It cannot fire while rules run, so `update` draws too.
    const timer = setInterval(() => this.update(this.#progress), QUIET_MS / 4);
    try {
      return await work();
    } finally {
      clearInterval(timer);
      this.clear();
    }
  }

  readonly update = (progress: Progress): void => {
    this.#progress = progress;
    if (!this.terminal.isTTY || this.clock() < this.#nextDrawing) return;
    this.#nextDrawing = this.clock() + REDRAW_MS;
    this.#isShown = true;
    // A line that wraps could not be cleared. Some terminals give their width as 0.
    const width = (this.terminal.columns || Infinity) - 1;
    this.terminal.write(CLEAR_LINE + describe(progress).slice(0, width));
  };

  /** Makes way for other output, until the next update. */
  clear(): void {
    if (this.#isShown) this.terminal.write(CLEAR_LINE);
    this.#isShown = false;
  }
}

function describe(progress: Progress): string {
  if (!("total" in progress)) return LABELS[progress.step];
  const { step, done, total } = progress;
  const bar = "█".repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "░");
  return `${LABELS[step]} ${bar} ${done} of ${total}`;
}
