import { count } from "../core/prose.js";
import { replay, type ReplayListener } from "../pipeline/replay.js";
import { toJson } from "../report/json.js";
import { renderReplayed } from "../report/replay-change.js";
import { renderReplaySummary } from "../report/replay.js";
import { paletteFor, widthOf } from "./output.js";
import { readNamedFile } from "./read-file.js";

export interface ReplayFlags {
  last: number;
  repo?: string;
  branch?: string;
  policy?: string;
  format: "text" | "json";
}

const BAR_WIDTH = 30;

/** Where there is no bar, a line after so many changes shows that a quiet replay is still at work. */
const CHANGES_PER_PROGRESS_LINE = 25;

export async function runReplay(flags: ReplayFlags): Promise<void> {
  const policy = await readNamedFile(flags.policy, "--policy");
  const { stdout } = process;
  if (flags.format === "json") {
    stdout.write(toJson(await replay({ ...flags, policy }, { onProgress: drawBar })));
    return;
  }
  // Once a reader such as `head` has had enough, the remaining reviews are for nobody.
  stdout.on("error", () => process.exit());
  const outcome = await replay({ ...flags, policy }, textPrinter());
  stdout.write(renderReplaySummary(outcome, paletteFor(stdout), widthOf(stdout)));
}

function textPrinter(): ReplayListener {
  const { stdout, stderr } = process;
  const palette = paletteFor(stdout);
  return {
    onChange(change) {
      clearBar();
      stdout.write(renderReplayed(change, palette, widthOf(stdout)));
    },
    onProgress(done, total) {
      if (done === 0) {
        stdout.write(
          `Replaying ${count(total, "change")}, newest first. Those with no finding are only counted.\n`,
        );
      } else if (!stderr.isTTY && done < total && done % CHANGES_PER_PROGRESS_LINE === 0) {
        stdout.write(`\n${palette.dim(`(${done} of ${total} reviewed)`)}\n`);
      }
      drawBar(done, total);
    },
  };
}

function drawBar(done: number, total: number): void {
  clearBar();
  if (!process.stderr.isTTY || done === total) return;
  const bar = "█".repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "░");
  process.stderr.write(`Reviewing ${bar} ${done} of ${total}`);
}

function clearBar(): void {
  if (!process.stderr.isTTY) return;
  process.stderr.cursorTo(0);
  process.stderr.clearLine(0);
}
