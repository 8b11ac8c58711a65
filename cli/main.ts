import { Command, CommanderError } from "commander";
import { inspect } from "node:util";
import { RemitError } from "../core/errors.js";
import { VERSION } from "../core/version.js";
import { EXIT } from "../pipeline/exit-status.js";
import { capMemory } from "../pipeline/memory-cap.js";
import { printable } from "../report/printable.js";
import { addCheckCommand } from "./commands/check-command.js";
import { addMcpCommand } from "./commands/mcp.js";
import { addPolicyCommands } from "./commands/policy.js";
import { addReplayCommand } from "./commands/replay.js";
import { addReviewCommand } from "./commands/review.js";
import { addRulesCommands } from "./commands/rules.js";
import { addServeCommand } from "./commands/serve.js";
import { addSetupCommands } from "./commands/setup.js";
import { addVerifyCommand } from "./commands/verify.js";
import { addStopHookCommand } from "./commands/stop-hook.js";

const program = new Command("remit")
  .description(
    "Reviews changes made by coding agents: who made them, whether they stayed inside their task, and whether they repeat a known attack.",
  )
  .version(VERSION)
  .showHelpAfterError("Run with --help to see the options.")
  .exitOverride()
  .hook("preAction", (_, command) => {
    // The App's reviews run in threads, each with a cap of its own.
    if (command.name() !== "serve") capMemory();
  });

addReviewCommand(program);
addSetupCommands(program);
addCheckCommand(program);
addStopHookCommand(program);
addReplayCommand(program);
addPolicyCommands(program);
addRulesCommands(program);
addMcpCommand(program);
addServeCommand(program);
addVerifyCommand(program);

// A reader such as `head` may stop early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

// No top-level await: the build also compiles this file as a script.
program.parseAsync().catch(async (error: unknown) => {
  process.exitCode =
    error instanceof CommanderError && error.exitCode === 0 ? EXIT.passed : EXIT.couldNotRun;
  if (error instanceof CommanderError) return;
  // An error may quote a file, a branch or what git said of its remote.
  const { masked } = await import("../pipeline/masked.js");
  const lines =
    error instanceof RemitError
      ? masked([error.message, error.nextStep]).map(printable)
      : ["This is a fault in Remit. Please report it with the text below.", masked(inspect(error))];
  console.error(`remit: ${lines.join("\n")}`);
});
