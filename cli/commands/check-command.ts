import { type Command, Option } from "commander";
import type { CheckFlags } from "../run-check-command.js";

export function addCheckCommand(program: Command): void {
  program
    .command("check-command")
    .description("judge one shell command without running it")
    .argument("[command]", "the command, in quotes; read from standard input if left out")
    .addOption(
      new Option("--format <format>", "the report's format")
        .choices(["text", "json"])
        .default("text"),
    )
    .addOption(
      new Option("--fail-on <level>", "exit with 1 at this level or above")
        .choices(["block", "review", "warn", "never"])
        .default("block"),
    )
    .addOption(
      new Option("--hook", "answer a Claude Code PreToolUse event on standard input").conflicts([
        "format",
        "failOn",
      ]),
    )
    .addOption(
      new Option("--agent <name>", "with --hook: whose protocol to speak (default: claude-code)")
        .choices(["claude-code", "codex", "gemini"])
        .implies({ hook: true }),
    )
    .action(async (command: string | undefined, flags: CheckFlags) => {
      const { runCheckCommand } = await import("../run-check-command.js");
      await runCheckCommand(command, flags);
    });
}
