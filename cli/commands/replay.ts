import { type Command, InvalidArgumentError, Option } from "commander";
import type { ReplayFlags } from "../run-replay.js";

export function addReplayCommand(program: Command): void {
  program
    .command("replay")
    .description(
      "show what Remit would have said of changes that are already merged, and post nothing",
    )
    .option("--last <count>", "how many merged changes", parseCount, 100)
    .option("--repo <dir>", "the repository (default: the current folder)")
    .option("--branch <ref>", "the branch that they were merged into (default: the default branch)")
    .option("--policy <file>", "a new policy, to see what it would change")
    .addOption(
      new Option("--format <format>", "the report's format")
        .choices(["text", "json"])
        .default("text"),
    )
    .action(async (flags: ReplayFlags) => {
      const { runReplay } = await import("../run-replay.js");
      await runReplay(flags);
    });
}

function parseCount(text: string): number {
  if (!/^[1-9]\d{0,3}$/.test(text)) throw new InvalidArgumentError("Give a number from 1 to 9999.");
  return Number(text);
}
