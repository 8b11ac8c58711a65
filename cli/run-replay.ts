import { count } from "../core/prose.js";
import { replay, type ReplayListener } from "../pipeline/replay.js";
import { toJson } from "../report/json.js";
import { renderReplayed } from "../report/replay-change.js";
import { renderReplaySummary } from "../report/replay.js";
import { paletteFor, widthOf } from "./output.js";
import { ProgressLine } from "./progress.js";
import { readNamedFile } from "./read-file.js";

export interface ReplayFlags {
  last: number;
  repo?: string;
  branch?: string;
  policy?: string;
  format: "text" | "json";
}

/** Where there is no bar, a line after so many changes shows that a quiet replay is still at work. */
const CHANGES_PER_PROGRESS_LINE = 25;

export async function runReplay(flags: ReplayFlags): Promise<void> {
  const policy = await readNamedFile(flags.policy, "--policy");
  const { stdout } = process;
  const progress = new ProgressLine(process.stderr);
  const drawBar = (done: number, total: number) =>
    progress.update({ step: "changes", done, total });
  const run = (listener: ReplayListener) =>
    progress.during(() => replay({ ...flags, policy }, listener));
  if (flags.format === "json") {
    stdout.write(toJson(await run({ onProgress: drawBar })));
    return;
  }
  // Once a reader such as `head` has had enough, the remaining reviews are for nobody.
  stdout.on("error", () => process.exit());
  const outcome = await run(textPrinter(progress));
  stdout.write(renderReplaySummary(outcome, paletteFor(stdout), widthOf(stdout)));
}

function textPrinter(progress: ProgressLine): ReplayListener {
  const { stdout, stderr } = process;
  const palette = paletteFor(stdout);
  return {
    onChange(change) {
      progress.clear();
      stdout.write(renderReplayed(change, palette, widthOf(stdout)));
    },
    onProgress(done, total) {
      if (done === 0) {
        progress.clear();
        stdout.write(
          `Replaying ${count(total, "change")}, newest first. Those with no finding are only counted.\n`,
        );
      } else if (!stderr.isTTY && done < total && done % CHANGES_PER_PROGRESS_LINE === 0) {
        stdout.write(`\n${palette.dim(`(${done} of ${total} reviewed)`)}\n`);
      }
      progress.update({ step: "changes", done, total });
    },
  };
}
