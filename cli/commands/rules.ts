import { type Command, Option } from "commander";

export function addRulesCommands(program: Command): void {
  program
    .command("rules")
    .description("list the rules")
    .addOption(
      new Option("--format <format>", "the list's format")
        .choices(["text", "json"])
        .default("text"),
    )
    .action(async ({ format }: { format: "text" | "json" }) => {
      const { printRules } = await import("../print-rules.js");
      printRules(format);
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
