import { type Command, Option } from "commander";
import type { ServeFlags } from "../../app/serve.js";
import { paletteFor } from "../output.js";

const EXAMPLES = `
Settings come from the environment, and then from the settings file. docs/app.md lists them.

Examples:
  PUBLIC_URL=https://remit.example.com remit serve --register --org my-org
  remit serve
  remit serve --check
  DATABASE_URL=postgres://... remit serve --role worker`;

export function addServeCommand(program: Command): void {
  program
    .command("serve")
    .description("run the GitHub App: webhooks, reviews and the queue page")
    .option("--settings <file>", "a file of NAME=value lines (default: .env)")
    .option("--port <port>", "the port to listen on (default: PORT, or 3000)")
    .addOption(
      new Option("--role <role>", "this process's part, with PostgreSQL (default: all)").choices([
        "all",
        "web",
        "worker",
      ]),
    )
    .addOption(
      new Option(
        "--check",
        "test the set-up, change nothing, and exit with 1 on a problem",
      ).conflicts("register"),
    )
    .option("--register", "create the App on GitHub, write the settings file, and exit")
    .option("--org <login>", "with --register, the organisation to own the App (default: you)")
    .option("--public", "with --register, let outside collaborators sign in to the queue page")
    .addHelpText("after", EXAMPLES)
    .action(async (flags: ServeFlags) => {
      const { serve } = await import("../../app/serve.js");
      await serve(flags, paletteFor(process.stdout));
    });
}
