import { posix } from "node:path";
import type { ShellCommand } from "../shell/model.js";
import { scriptsRunBy } from "../shell/scripts.js";
import { agentActionOf } from "./agents.js";
import { commandsOf, wordsAsWritten } from "./commands.js";
import { inputText, type Job, type Step, type Workflow } from "./model.js";

/** A step that runs what it finds in a folder. */
export interface CodeRun {
  /** The command or action, as written. */
  what: string;
  line: number;
}

/** Tools that run a project's scripts, plugins or executable configuration. */
const BUILD_TOOLS = new RegExp(
  `^(?:${[
    "npm|npx|pnpm|pnpx|yarn|bun|bunx|deno|turbo|nx|lerna|jest|vitest|eslint|prettier|vite|webpack",
    "make|cmake|just|task|bazel|ninja|meson|nix|mise|pre-commit|terraform|tofu|pulumi",
    "uv|poetry|pdm|hatch|pipenv|tox|nox|pytest|mkdocs|sphinx-build|pylint|mypy",
    "cargo|mvn|gradle|sbt|ant|dotnet|msbuild|bundle|rake|composer|mix|swift|xcodebuild|flutter|dart",
    "claude|codex|gemini|cursor-agent|opencode",
  ].join("|")})$`,
);
const BUILD_COMMANDS =
  /^(?:go (?:test|run|generate|build|tool)|docker[ -](?:build|buildx|compose)|python[\d.]* -m (?!pip|venv|json)|(?:python[\d.]* -m )?pip[\d.]* install.* (?:-e|-r|\.))/;
const LEAVES_PROJECT_ALONE =
  /^\S+ (?:--version|-v|config|view|info|store|cache)\b| (?:-g|--global)\b/;
const BUILD_ACTIONS =
  /^(?:docker\/(?:build-push|bake)-action|pre-commit\/action|cypress-io\/github-action|bahmutov\/npm-install|ramsey\/composer-install|goreleaser\/goreleaser-action|github\/codeql-action\/autobuild|chromaui\/action|changesets\/action|(?:andresz1\/size-limit|preactjs\/compressed-size)-action|gradle\/gradle-build-action)$/;

/** A path from the workspace's root, with "." for the root. Others start with "/", "$" or "..". */
export function workspacePath(...parts: string[]): string {
  const paths = parts.map((part) =>
    part
      .trim()
      .replace(/^(?:\$\{\{ ?github\.workspace ?\}\}|\$\{?GITHUB_WORKSPACE\}?)/, "./")
      .replace(/^(?:\$\{\{ ?runner\.temp ?\}\}|\$\{?RUNNER_TEMP\}?)/, "/runner-temp"),
  );
  const start = Math.max(
    0,
    paths.findLastIndex((path) => /^[/~]/.test(path)),
  );
  return posix.join(...paths.slice(start)).replace(/(?<=.)\/$/, "");
}

function isWithin(folder: string, path: string): boolean {
  if (folder === ".") return !/^(?:[/~]|\.\.)/.test(path);
  return path === folder || path.startsWith(`${folder}/`);
}

/** The first step from `from` on that runs code in `folder`. In `from` itself, only past `line`. */
export async function findCodeRun(
  workflow: Workflow,
  job: Job,
  from: { step: Step; command?: ShellCommand },
  folder: string,
): Promise<CodeRun | null> {
  for (const step of job.steps.slice(job.steps.indexOf(from.step))) {
    if (step !== from.step && step.uses && actionRunsCode(step, folder))
      return { what: step.uses.text, line: step.node.line };
    const commands = await commandsOf(workflow, step);
    const later =
      step === from.step && from.command
        ? commands.slice(commands.indexOf(from.command) + 1)
        : commands;
    const start = workingFolderOf(workflow, job, step);
    const command = later.find((candidate) => commandRunsCode(candidate, step, start, folder));
    if (command) return { what: wordsAsWritten(command, step).join(" "), line: step.node.line };
  }
  return null;
}

export function workingFolderOf({ root }: Workflow, job: Job, step: Step): string {
  const keys = ["defaults", "run", "working-directory"];
  const node = step.node.get("working-directory") ?? job.node.get(...keys) ?? root.get(...keys);
  return workspacePath(node?.text ?? ".");
}

function actionRunsCode(step: Step, folder: string): boolean {
  if (step.uses?.kind === "local") return isWithin(folder, workspacePath(step.uses.name));
  const installs = ["bundler-cache", "run_install"].some((name) =>
    /^(?:true|\[|-)/.test(inputText(step, name)),
  );
  const builds =
    installs || BUILD_ACTIONS.test(step.uses?.name ?? "") || agentActionOf(step) !== undefined;
  return (
    builds &&
    isWithin(
      folder,
      workspacePath(inputText(step, "context") || inputText(step, "working-directory")),
    )
  );
}

function commandRunsCode(
  command: ShellCommand,
  step: Step,
  start: string,
  folder: string,
): boolean {
  const words = wordsAsWritten(command, step);
  const scripts = scriptsRunBy([{ ...command, argv: words }]);
  const absolute = words
    .slice(0, 2)
    .filter(
      (word, index) =>
        /^[/$]/.test(word) &&
        (index === 0 || /^(?:\w*sh|source|\.|node|python3?)$/.test(command.program)),
    );
  const isElsewhere = absolute.some((word) => workspacePath(word).startsWith("/"));
  const files = isElsewhere ? absolute : scripts;
  if (files.some((file) => isWithin(folder, workspacePath(start, file)))) return true;

  const text = words.join(" ").slice(0, 500);
  const builds = BUILD_TOOLS.test(command.program) || BUILD_COMMANDS.test(text);
  if (!builds || LEAVES_PROJECT_ALONE.test(text)) return false;
  const named = words.filter((_, index) =>
    /^(?:-C|--prefix|--cwd|--dir|-e|install|build)$/.test(words[index - 1] ?? ""),
  );
  return ["", ...named].some((path) =>
    isWithin(folder, workspacePath(start, command.folder, path)),
  );
}
