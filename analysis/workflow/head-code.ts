import type { ConfigNode } from "../config/node.js";
import { maySkip } from "../../core/shortcuts.js";
import type { ShellCommand } from "../shell/model.js";
import { commandsOf, wordsAsWritten } from "./commands.js";
import { expressionsIn, resultPaths } from "./expressions.js";
import { scriptLineFinder } from "./lines.js";
import { declaredName, envValue, inputText, type Job, type Step, type Workflow } from "./model.js";
import { workingFolderOf, workspacePath } from "./project-code.js";

/** A step that puts an outsider's files on the runner. */
export interface Delivery {
  step: Step;
  command?: ShellCommand;
  folder: string;
  line: number;
}

const HEAD_PATH =
  /^github\.(?:head_ref|event\.(?:pull_request\.(?:head\.|merge_commit_sha)|workflow_run\.(?:head_|pull_requests\.\*\.head\.)))/;
const PULL_REF = /(?:^|[\s'"/+])pull\/[^/\n]{1,100}\/(?:head|merge)\b/;
const LOOKS_UP_HEAD =
  /head\.(?:sha|ref|repo)|head_?(?:Ref|sha|branch)|merge_commit_sha|pulls\.get|comment-branch|resolve-pr-refs/i;
const MOST_HOPS = 3;

/** The steps of a job that check out a pull request's own commits. */
export async function headCheckouts(workflow: Workflow, job: Job): Promise<Delivery[]> {
  const found = job.steps.map(async (step): Promise<Delivery[]> => {
    const namesHead = (text: string) => pointsAtHead(text, { workflow, job, step }, MOST_HOPS);
    if (step.uses?.name.endsWith("/checkout")) {
      const node = [step.inputs.get("ref"), step.inputs.get("repository")].find((input) =>
        namesHead(input?.text ?? ""),
      );
      return node
        ? [{ step, folder: workspacePath(inputText(step, "path")), line: node.line }]
        : [];
    }
    if (maySkip(!/\bg(?:it|h)\b/.test(step.run?.text ?? ""))) return [];

    const commands = await commandsOf(workflow, step);
    const texts = commands.map((command) => wordsAsWritten(command, step).join(" "));
    const fetchedAt = texts.findIndex((text) => text.startsWith("git fetch") && namesHead(text));
    const at = texts.findIndex((text, index) => {
      if (text.startsWith("gh pr checkout")) return true;
      if (!/^git (?:checkout|switch|merge|pull|reset|cherry-pick|rebase|clone) /.test(text))
        return false;
      return namesHead(text) || (fetchedAt >= 0 && index > fetchedAt);
    });
    return delivered(workflow, job, step, commands[at], ".");
  });
  return (await Promise.all(found)).flat();
}

/** The steps of a job that unpack the artifacts of another run. */
export async function artifactDownloads(workflow: Workflow, job: Job): Promise<Delivery[]> {
  const isFetchedByScript = job.steps.some((step) =>
    inputText(step, "script").includes("downloadArtifact"),
  );
  const found = job.steps.map(async (step): Promise<Delivery[]> => {
    const { uses, run, inputs } = step;
    if (uses?.name.endsWith("download-artifact")) {
      const isOfThisRun = uses.name === "actions/download-artifact" && !inputs.has("run-id");
      return isOfThisRun
        ? []
        : [{ step, folder: workspacePath(inputText(step, "path")), line: uses.node.line }];
    }
    if (maySkip(!/\bdownload\b|\bunzip\b/.test(run?.text ?? ""))) return [];

    return (await commandsOf(workflow, step)).flatMap((command) => {
      const words = wordsAsWritten(command, step);
      const isDownload = words.slice(0, 3).join(" ") === "gh run download";
      if (!isDownload && !(isFetchedByScript && command.program === "unzip")) return [];
      const folder = words.find((_, index) => /^(?:-d|-D|--dir)$/.test(words[index - 1] ?? ""));
      return delivered(workflow, job, step, command, folder ?? ".");
    });
  });
  return (await Promise.all(found)).flat();
}

function delivered(
  workflow: Workflow,
  job: Job,
  step: Step,
  command: ShellCommand | undefined,
  path: string,
): Delivery[] {
  if (!command || !step.run) return [];
  const folder = workspacePath(workingFolderOf(workflow, job, step), command.folder, path);
  return [
    { step, command, folder, line: scriptLineFinder(workflow.document, step.run)(command.line) },
  ];
}

interface Place {
  workflow: Workflow;
  job: Job;
  step?: Step;
}

function pointsAtHead(text: string, place: Place, hops: number): boolean {
  if (PULL_REF.test(text) || text.includes("GITHUB_HEAD_REF")) return true;
  const variables = (text.match(/(?<=\$\{?)\w+/g) ?? []).map((name) => `env.${name}`);
  const paths = [...expressionsIn(text).flatMap(({ tree }) => resultPaths(tree)), ...variables];
  return [...new Set(paths)]
    .slice(0, 10)
    .some((path) => HEAD_PATH.test(path) || (hops > 0 && isStoredHead(path, place, hops - 1)));
}

function isStoredHead(path: string, place: Place, hops: number): boolean {
  const { workflow, job, step } = place;
  const [context, name = "", , output = ""] = path.split(".");
  const looksUpHead = ({ span }: ConfigNode) => {
    const source = workflow.document.text.slice(span.start, span.end);
    return LOOKS_UP_HEAD.test(source) || PULL_REF.test(source);
  };
  if (context === "steps") {
    const source = job.steps.find(({ id }) => id?.toLowerCase() === name);
    return source !== undefined && !/base|target/.test(output) && looksUpHead(source.node);
  }
  if (context === "needs") {
    const source = workflow.jobs.find(({ id }) => id.toLowerCase() === name);
    const value = source?.node
      .get("outputs")
      ?.entries.find(([key]) => key.toLowerCase() === output)?.[1];
    return source !== undefined && pointsAtHead(value?.text ?? "", { workflow, job: source }, hops);
  }
  if (context !== "env") return false;
  const value = envValue(step ?? job, declaredName(step ?? job, name));
  if (value) return pointsAtHead(value.text ?? "", place, hops);
  const exports = ({ run }: Step) =>
    run?.text?.toLowerCase().includes(`${name.toLowerCase()}=`) && run.text.includes("GITHUB_ENV");
  return (
    !/base|target/i.test(name) &&
    job.steps.some((other) => exports(other) && looksUpHead(other.node))
  );
}
