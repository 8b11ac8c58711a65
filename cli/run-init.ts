import { createInterface } from "node:readline";
import { count, listOf } from "../core/prose.js";
import { EXIT } from "../pipeline/exit-status.js";
import type { AgentId } from "../pipeline/init/agents.js";
import { applyPlan, secretsIn } from "../pipeline/init/apply.js";
import { planInit } from "../pipeline/init/plan.js";
import { renderDiff } from "../report/diff.js";
import { printable } from "../report/printable.js";
import { paletteFor } from "./output.js";

export interface InitFlags {
  repo: string;
  actionRef?: string;
  agent?: AgentId[];
  yes?: boolean;
  dryRun?: boolean;
}

export async function runInit({
  repo,
  actionRef,
  agent = [],
  yes,
  dryRun,
}: InitFlags): Promise<number> {
  const plan = await planInit({ repo, actionRef, agents: agent });
  const palette = paletteFor(process.stdout);
  const secrets = await secretsIn(plan);
  for (const edit of plan.edits) console.log(`${renderDiff(edit, secrets, palette)}\n`);
  if (plan.notes.length > 0)
    console.log(
      `${plan.notes.map((note) => `${palette.dim("note")} ${printable(note)}`).join("\n")}\n`,
    );

  const files = count(plan.edits.length, "file");
  if (plan.edits.length === 0 || dryRun) {
    console.log(plan.edits.length === 0 ? "Nothing to change." : `Would write ${files}.`);
    return EXIT.passed;
  }
  if (!yes && !(await confirm(`Write ${files}? [y/N] `))) {
    console.log(`Nothing was written. To write ${files} without being asked, add --yes.`);
    return EXIT.failed;
  }
  const ignored = await applyPlan(plan);
  console.log(`Wrote ${files}. Check the result with \`remit audit\`, then commit it.`);
  if (ignored.length > 0)
    console.log(
      `git ignores ${printable(listOf(ignored))}. To share that, use \`git add --force\`.`,
    );
  return EXIT.passed;
}

/** False where there is no terminal to ask on, or its input ends. */
async function confirm(prompt: string): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stdout, prompt });
  terminal.prompt();
  const answer = await terminal[Symbol.asyncIterator]().next();
  terminal.close();
  return /^y(?:es)?$/i.test(String(answer.value).trim());
}
