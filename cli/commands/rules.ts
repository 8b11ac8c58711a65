import { type Command, Option } from "commander";
import type { RulesTestFlags } from "../run-rules-test.js";

export function addRulesCommands(program: Command): void {
  const rules = program
    .command("rules")
    .description("list the rules")
    .addOption(
      new Option("--format <format>", "the output's format")
        .choices(["text", "json"])
        .default("text"),
    )
    .action(async ({ format }: { format: "text" | "json" }) => {
      const { printRules } = await import("../print-rules.js");
      printRules(format);
    });

  rules
    .command("test")
    .description("check custom rules against the ruleid: and ok: comments in their examples")
    .argument("[path...]", "rule files or their folders (default: .github/remit/rules)")
    .option("--strict", "exit with 1 on a rule with no examples too")
    .configureHelp({ showGlobalOptions: true })
    .action(async (paths: string[], _, command: Command) => {
      const { runRulesTest } = await import("../run-rules-test.js");
      process.exitCode = await runRulesTest(paths, command.optsWithGlobals<RulesTestFlags>());
    });

  program
    .command("explain")
    .description("say what a rule flags, what it leaves alone and why")
    .argument("<rule>", "a rule's id, such as scope/forbidden-path")
    .action(async (id: string) => {
      const { explainRule } = await import("../../pipeline/explain.js");
      process.stdout.write(await explainRule(id));
    });
}
