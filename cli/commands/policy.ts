import { type Command, Option } from "commander";
import type { PolicyFlags } from "../run-policy-check.js";

export function addPolicyCommands(program: Command): void {
  const policy = program.command("policy").description("check a policy, or print its JSON Schema");

  policy
    .command("check")
    .description("find mistakes in a policy, custom rules and a task's scope blocks")
    .argument("[file]", "the policy (default: .github/remit.yml in the repository)")
    .option("--repo <dir>", "the repository whose files the globs are tried on", ".")
    .option("--task <file>", "a task whose ```remit blocks to check")
    .option("--organisation <file>", "the organisation's policy, to check against its locks")
    .option("--strict", "exit with 1 on warnings too")
    .addOption(
      new Option("--format <format>", "the report's format")
        .choices(["text", "json"])
        .default("text"),
    )
    .action(async (file: string | undefined, flags: PolicyFlags) => {
      const { runPolicyCheck } = await import("../run-policy-check.js");
      process.exitCode = await runPolicyCheck(file, flags);
    });

  policy
    .command("schema")
    .description("print the policy's JSON Schema, for editors")
    .action(async () => {
      const { policyJsonSchema } = await import("../../core/policy/json-schema.js");
      console.log(JSON.stringify(policyJsonSchema(), null, 2));
    });
}
