import { type Command, Option } from "commander";
import { exitStatusOf, type FailOn } from "../../pipeline/exit-status.js";
import { readNamedFile } from "../read-file.js";

interface ReviewFlags {
  repo?: string;
  base?: string;
  head?: string;
  branch?: string;
  title?: string;
  task?: string;
  scope?: string[];
  policy?: string;
  failOn: FailOn;
}

export function addReviewCommand(program: Command): void {
  program
    .command("review")
    .option("--repo <dir>")
    .option("--base <ref>")
    .option("--head <ref>")
    .option("--branch <name>")
    .option("--title <text>")
    .option("--task <file>")
    .option("--scope <glob>", "", (glob, globs: string[] = []) => [...globs, glob])
    .option("--policy <file>")
    .addOption(new Option("--format <format>").choices(["json"]))
    .addOption(
      new Option("--fail-on <level>")
        .choices(["block", "review", "warn", "never"])
        .default("block"),
    )
    .action(async (flags: ReviewFlags) => {
      const { reviewLocal } = await import("../../pipeline/review-local.js");
      const result = await reviewLocal({
        ...flags,
        task: await readNamedFile(flags.task, "--task"),
        policy: await readNamedFile(flags.policy, "--policy"),
      });
      console.log(JSON.stringify(result, null, 2));
      process.exitCode = exitStatusOf(result, flags.failOn);
    });
}
