import { isWorkflowFile } from "../../analysis/workflow/files.js";
import { artifactDownloads } from "../../analysis/workflow/head-code.js";
import { code } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";
import { findWorsened, type Spot } from "./compare.js";
import { type Exposed, findExposed } from "./outsider-code.js";

export const untrustedArtifact: FileRule = {
  id: "workflow/untrusted-artifact",
  title: "Privileged workflow runs a pull request's artifact",
  level: "block",
  fix: "Unpack the artifact under `${{ runner.temp }}`, read it only as data, and check what it holds.",
  cwe: ["CWE-829"],
  advisories: ["CVE-2024-47179"],
  appliesTo: isWorkflowFile,
  checkFile: (edit) =>
    findWorsened(edit, async (workflow) =>
      (await findExposed(workflow, ["workflow_run"], artifactDownloads)).flatMap(describe),
    ),
};

function describe({ job, run, folder, isGated, line, trace }: Exposed): Spot[] {
  if (!run) return [];
  const place = folder === "." ? "over its workspace" : `into ${code(folder)}`;
  return [
    {
      line,
      level: isGated ? "review" : "block",
      message: `The job ${code(job.id)} unpacks another run's artifact ${place} and then runs ${code(run.what)} there. A fork chooses what the artifact holds, so its code can run with the repository's token and secrets.`,
      content: "artifact is run",
      about: job.node,
      trace,
    },
  ];
}
