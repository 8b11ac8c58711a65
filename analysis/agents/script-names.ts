import { posix } from "node:path";
import type { TreeEntry } from "../../core/change.js";
import { maySkip } from "../../core/shortcuts.js";
import { languageOfPath } from "../languages/index.js";
import { foundIn } from "../project/answers.js";
import type { ChangeSource } from "../project/files.js";
import { isUnder } from "../project/paths.js";
import type { ShellAnalysis, ShellCommand } from "../shell/index.js";

/** A file that may be run, or one script of a `package.json`. There may be no such file. */
export interface ScriptName {
  path: string;
  name?: string;
}

const PRELOADING = ["-r", "--require", "--import", "--loader"];

export function namesRunBy({ scripts, commands }: ShellAnalysis): ScriptName[] {
  return [...scripts.map((path) => ({ path })), ...commands.flatMap(indirectNames)];
}

function indirectNames({ program, argv, folder }: ShellCommand): ScriptName[] {
  const inFolder = (path: string) => posix.join(folder.replace(/^\$[^/]*/, "."), path);
  const valuesOf = (options: string[]) =>
    argv.filter((_, at) => options.includes(argv[at - 1] ?? ""));
  if (["npm", "pnpm", "yarn", "bun"].includes(program)) {
    const name = argv
      .slice(1)
      .find((word) => !word.startsWith("-") && !["run", "run-script"].includes(word));
    return name === undefined ? [] : [{ path: inFolder("package.json"), name }];
  }
  if (program === "node") return valuesOf(PRELOADING).map((path) => ({ path: inFolder(path) }));
  if (!argv.some((word) => /python[\d.]*$/.test(word))) return [];
  return valuesOf(["-m"])
    .map((name) => name.replaceAll(".", "/"))
    .flatMap((stem) => [`${stem}.py`, `${stem}/__main__.py`])
    .map((path) => ({ path: inFolder(path) }));
}

/** The files that a script imports by a relative path or from its own folder. */
export async function importsOfScript(script: string, reader: ChangeSource): Promise<string[]> {
  if (languageOfPath(script) === null) return [];
  const { projectOf } = await import("../project/index.js");
  const imports = await (await projectOf(reader, "head")).importsOf(script);
  return foundIn(imports).flatMap(({ specifier, paths }) =>
    paths.filter((path) => specifier.startsWith(".") || isUnder(path, posix.dirname(script))),
  );
}

/** The same, or none if the change has no file that the script could import, which saves a parser. */
export async function importsIfChanged(script: string, reader: ChangeSource): Promise<string[]> {
  const language = languageOfPath(script);
  const endings = (await language?.modules())?.dataEndings ?? [];
  const isImportable = ({ path, mode }: TreeEntry) =>
    mode === "symlink" ||
    languageOfPath(path) === language ||
    endings.some((ending) => path.toLowerCase().endsWith(ending));
  const isNeeded = reader.change.files.some(({ head }) => head && isImportable(head));
  return maySkip(!isNeeded) ? [] : importsOfScript(script, reader);
}
