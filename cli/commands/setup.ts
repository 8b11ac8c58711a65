import { type Command, Option } from "commander";
import { AGENT_SETUPS } from "../../pipeline/init/agents.js";
import type { AuditFlags } from "../run-audit.js";
import type { InitFlags } from "../run-init.js";

export function addSetupCommands(program: Command): void {
  program
    .command("init")
    .description("write the workflow, a starter policy and agents' baseline settings")
    .option("--action-ref <owner/repo@sha>", "the Action and its commit, for the workflow")
    .addOption(
      new Option("--agent <name...>", "an agent to set up; repeat for more").choices(
        Object.keys(AGENT_SETUPS),
      ),
    )
    .option("--repo <dir>", "the repository", ".")
    .option("-y, --yes", "write without asking")
    .option("--dry-run", "show the diff and write nothing")
    .action(async (flags: InitFlags) => {
      const { runInit } = await import("../run-init.js");
      process.exitCode = await runInit(flags);
    });

  program
    .command("audit")
    .description("check all agent settings and skills in a checkout, and compare its agents")
    .option("--repo <dir>", "the repository", ".")
    .option("--ref <ref>", "a commit to audit (default: the working tree)")
    .option("--organisation <file>", "the organisation's policy, to check against its baseline")
    .option("--all", "list each finding in full, in place of one screen")
    .addOption(
      new Option("--format <format>", "the report's format")
        .choices(["text", "json", "sarif"])
        .default("text"),
    )
    .addOption(
      new Option("--fail-on <level>", "exit with 1 from this verdict up")
        .choices(["block", "review", "warn", "never"])
        .default("block"),
    )
    .action(async (flags: AuditFlags) => {
      const { runAudit } = await import("../run-audit.js");
      process.exitCode = await runAudit(flags);
    });
}
