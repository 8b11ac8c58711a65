import { replay } from "../pipeline/replay.js";
import { toJson } from "../report/json.js";
import { renderReplay } from "../report/replay.js";
import { paletteFor } from "./output.js";
import { readNamedFile } from "./read-file.js";

export interface ReplayFlags {
  last: number;
  repo?: string;
  branch?: string;
  policy?: string;
  format: "text" | "json";
}

const BAR_WIDTH = 30;

export async function runReplay(flags: ReplayFlags): Promise<void> {
  const policy = await readNamedFile(flags.policy, "--policy");
  const outcome = await replay({
    ...flags,
    policy,
    onProgress: process.stderr.isTTY ? drawProgress : undefined,
  });
  process.stdout.write(
    flags.format === "json" ? toJson(outcome) : renderReplay(outcome, paletteFor(process.stdout)),
  );
}

function drawProgress(done: number, total: number): void {
  process.stderr.cursorTo(0);
  process.stderr.clearLine(0);
  if (done === total) return;
  const bar = "█".repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "░");
  process.stderr.write(`Reviewing ${bar} ${done} of ${total}`);
}
