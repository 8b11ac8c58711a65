import { Document } from "../../../core/document.js";
import { lineFinder } from "../../workflow/lines.js";
import type { Job, Step } from "../../workflow/model.js";
import { readWorkflow } from "../../workflow/read.js";
import type { ShellPiece } from "../model.js";
import { isShell } from "../programs/interpreters.js";

export async function workflowPieces(document: Document): Promise<ShellPiece[][]> {
  const { jobs } = await readWorkflow(document);
  return jobs.map((job) => job.steps.flatMap((step) => pieceOf(step, job, document) ?? []));
}

function pieceOf({ run, shell, env, node }: Step, job: Job, document: Document): ShellPiece | null {
  if (run?.text === undefined || /^(python|node|perl|ruby)/.test(shell)) return null;
  const script = new Document(document.path, run.text);
  const lineAt = lineFinder(document, run);
  const variables = env.toReversed().flatMap((block) => [...block]);
  return {
    text: script.text,
    lineOf: (line) => lineAt(script.offsetOf(line)),
    environment: new Map(variables.map(([name, value]) => [name, String(value.scalar ?? "")])),
    folder: node.get("working-directory")?.text,
    isLoose: !isShell(shell) || (node.get("shell") === undefined && mayRunOnWindows(job)),
  };
}

function mayRunOnWindows({ node }: Job): boolean {
  return !/^(ubuntu|macos)/i.test(node.get("runs-on")?.text ?? "");
}
