// The package scripts, make targets and files that a CI job or a project's task runs.
import { posix } from "node:path";
import type { Document } from "../../../core/document.js";
import { code } from "../../../core/prose.js";
import { scriptFormatOf } from "../../ecosystems/install-scripts.js";
import { isCi, readScripts, type Script } from "../../gates/scripts.js";
import { isOutside, pathFrom } from "../../project/paths.js";
import { analyseShell, type ShellCommand } from "../../shell/index.js";
import { isScriptName, scriptsRunBy } from "../../shell/scripts.js";
import { isActionFile, isWorkflowFile } from "../../workflow/files.js";
import type { Workflow } from "../../workflow/model.js";
import { readWorkflow } from "../../workflow/read.js";
import type { Snapshot } from "../edits.js";
import { hasOtherCheckout } from "./calls.js";
import type { Dangling } from "./model.js";

interface Found extends Omit<Dangling, "line"> {
  /** The missing file, or the one that lacks the script or target. */
  file: string;
}

/** Programs that run the scripts of a manifest. Those that are `lenient` also run other programs. */
const SCRIPT_RUNNERS = [
  { manifest: "package.json", command: /^(?:npm|pnpm) run(?:-script)? (\S+)/, isLenient: false },
  { manifest: "package.json", command: /^npm (test)\b/, isLenient: false },
  { manifest: "package.json", command: /^pnpm (\w[\w-]*:\S+)/, isLenient: false },
  { manifest: "package.json", command: /^(?:pnpm|yarn|bun)(?: run)? (\S+)/, isLenient: true },
];
const CHOOSES_PACKAGE =
  /^(-[wrCF]|-ws|--(workspace|prefix|filter|recursive|dir|cwd|if-present).*)$/;
const MAKEFILES = ["GNUmakefile", "makefile", "Makefile"];
/** `npm pkg set` writes the manifest without naming it. */
const EDITS_MANIFEST = /\bpkg set\b/;
const MOST_EARLIER_STEPS = 100;

export async function danglingInScripts(
  snapshot: Snapshot,
  document: Document,
): Promise<Dangling[]> {
  const { path } = document;
  const elsewhere = isWorkflowFile(path) ? jobsElsewhere(await readWorkflow(document)) : [];
  const isFromRoot = isCi(path) || /\.sh$|^\.husky\//.test(path);
  // Only for these is the folder that a command starts in certain.
  const isPlaced = isWorkflowFile(path) || scriptFormatOf(path) !== undefined;
  const scripts = await readScripts(document);
  const found = scripts.map(async (script, index) => {
    const start = pathFrom(isFromRoot ? "." : posix.dirname(path), script.folder ?? ".");
    if (script.isAction || /[$`]/.test(start) || (isActionFile(path) && script.folder)) return [];
    const isUnsure = !isPlaced || elsewhere.includes(script.owner);
    const earlier = scripts
      .slice(Math.max(0, index - MOST_EARLIER_STEPS), index)
      .filter(({ owner }) => owner === script.owner);
    const mayBeWritten = (file: string) => earlier.some((step) => mayWrite(step, file));
    const checks = commandsIn(script, path).map(async (command) => {
      const line = lineOf(script, command);
      return (await check(snapshot, document, start, command)).map(({ file, ...each }) => {
        const needsRemoval = isUnsure || each.needsRemoval === true || mayBeWritten(file);
        return { ...each, line, needsRemoval };
      });
    });
    return (await Promise.all(checks)).flat();
  });
  return (await Promise.all(found)).flat();
}

/** A step that names a missing file only to run it is reported itself. */
function mayWrite({ text }: Script, file: string): boolean {
  const name = posix.basename(file);
  return text.includes(name) || (name === "package.json" && EDITS_MANIFEST.test(text));
}

/** The jobs that may see other files than this commit's. A tag may stand on any branch. */
function jobsElsewhere({ jobs, triggers }: Workflow): string[] {
  const isForTags = triggers.every(({ node }) => node.get("tags") && !node.get("branches"));
  return jobs.filter((job) => isForTags || hasOtherCheckout(job)).map(({ id }) => id);
}

/** Those whose failure fails the script. */
function commandsIn({ text, expanded = text }: Script, path: string): ShellCommand[] {
  const { commands, syntaxError } = analyseShell(
    expanded.replace(/\$\{\{.{0,500}?\}\}/g, "${VALUE}"),
    path,
  );
  if (syntaxError !== null || commands.some(({ program }) => /^(pushd|ssh)$/.test(program)))
    return [];
  return commands.filter(
    ({ isTested, fallback, folder, parent }) =>
      !isTested && fallback.length === 0 && !parent && !/[$~*]/.test(folder),
  );
}

function lineOf({ text, lineAt }: Script, { line }: ShellCommand): number {
  const above = text.split("\n").slice(0, line - 1);
  return lineAt(above.reduce((sum, each) => sum + each.length + 1, 0));
}

async function check(
  snapshot: Snapshot,
  document: Document,
  start: string,
  command: ShellCommand,
): Promise<Found[]> {
  const folder = pathFrom(start, command.folder || ".");
  if (isOutside(folder)) return [];
  const files = scriptsRunBy([command])
    .filter(
      () =>
        !command.argv.some(
          (word) =>
            word.startsWith("$") || CHOOSES_PACKAGE.test(word) || word.startsWith("--directory"),
        ),
    )
    .map((name) => missingFile(snapshot, document, pathFrom(start, name)));
  const tasks = snapshot.files.hasFolder(folder)
    ? [missingScript(snapshot, folder, command), missingTargets(snapshot, folder, command)]
    : [];
  const found = (await Promise.all([...files, ...tasks])).flat();
  return command.isConditional ? found.map((each) => ({ ...each, needsRemoval: true })) : found;
}

async function missingFile(
  { files }: Snapshot,
  { text }: Document,
  path: string,
): Promise<Found[]> {
  if (/[$*{]/.test(path) || files.hasFolder(path)) return [];
  if ((await files.first([path])).kind !== "missing") return [];
  const word = posix.basename(path);
  // A file that is named twice may be written or downloaded first, and one in a new folder built.
  const lines = text.split("\n").filter((line) => line.includes(word));
  const mayBeMade =
    lines.some((line) =>
      />|\b(curl|wget|cp|mv|tee|unzip|tar|tsc)\b|\s-o\b|--out|\s-f\s/.test(line),
    ) ||
    !isScriptName(word) ||
    !files.hasFolder(posix.dirname(path)) ||
    files
      .inFolder(posix.dirname(path))
      .some((other) => posix.parse(other).name === posix.parse(path).name && path.endsWith("js"));
  const message = `This runs ${code(path)}, which is not in the repository.`;
  return [{ content: `file ${path}`, file: path, word, message, needsRemoval: mayBeMade }];
}

async function missingScript(
  { files }: Snapshot,
  folder: string,
  { argv }: ShellCommand,
): Promise<Found[]> {
  const written = argv.join(" ");
  const runner = SCRIPT_RUNNERS.find(({ command }) => command.test(written));
  const word = runner?.command.exec(written)?.[1] ?? "";
  if (!runner || !/^\w[\w:.-]*$/.test(word) || argv.some((each) => CHOOSES_PACKAGE.test(each)))
    return [];
  const [path] = files.above(posix.join(folder, runner.manifest), runner.manifest);
  const manifest = path ? await files.read(path) : null;
  const scripts = manifest && scriptFormatOf(manifest.path)?.read(manifest);
  if (!manifest || !scripts || scripts.some(({ name }) => name === word)) return [];
  const message = `This runs the script ${code(word)}, which ${code(manifest.path)} does not define.`;
  return [
    {
      content: `script ${word}`,
      file: manifest.path,
      word,
      message,
      needsRemoval: runner.isLenient,
    },
  ];
}

async function missingTargets(
  { files }: Snapshot,
  folder: string,
  { program, argv }: ShellCommand,
): Promise<Found[]> {
  const words = argv.slice(1).filter((word) => !word.includes("="));
  if (program !== "make" || argv.some((word) => /^-(?![js]\d*$)/.test(word))) return [];
  const path = MAKEFILES.map((name) => posix.join(folder, name)).find((each) => files.has(each));
  const makefile = path ? await files.read(path) : null;
  const targets = makefile && targetsIn(makefile);
  if (!makefile || !targets) return [];
  const isThere = (target: string) => files.has(target) || files.hasFolder(target);
  return words
    .filter(
      (word) =>
        /^[a-z][\w-]*$/i.test(word) && !targets.has(word) && !isThere(posix.join(folder, word)),
    )
    .map((word) => ({
      content: `target ${word}`,
      file: makefile.path,
      word,
      message: `This runs the target ${code(word)}, which ${code(makefile.path)} does not define.`,
    }));
}

/** Null where includes, patterns or variables may add more. */
function targetsIn({ lines }: Document): Set<string> | null {
  if (lines.some((line) => /^(-?s?include\s|\$[({](eval|foreach|call)|\.DEFAULT:)/.test(line)))
    return null;
  const names = lines.flatMap(
    (line) => /^([^\s#=:][^#=:]*):(?!:?=)/.exec(line)?.[1]?.trim().split(/\s+/) ?? [],
  );
  return names.some((name) => /\$|%[^.%]*$/.test(name)) ? null : new Set(names);
}
