import { posix } from "node:path";
import type { Document } from "../../core/document.js";
import type { ShellAnalysis, ShellCommand } from "../shell/index.js";

/** A file that may be run, or one script of a `package.json`. There may be no such file. */
export interface ScriptName {
  path: string;
  name?: string;
}

const PRELOADING = ["-r", "--require", "--import", "--loader"];
const JS_IMPORT = /\b(?:from|import|require)[ (]{0,3}["'](\.\.?\/[^"'\n]{1,200})["']/g;
const PYTHON_IMPORT = /^[ \t]{0,40}(?:from \.?([\w.]+) import (\w*)|import ([\w.]+))/gm;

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
    .flatMap((name) => pythonFiles(name, "__main__"))
    .map((path) => ({ path: inFolder(path) }));
}

/**
 * The files beside a JavaScript or Python script that it may import. This looks at the text, as
 * loading a parser on every review would cost more than a name too many: one is only looked for.
 */
export function namesImportedBy({ path, text }: Document): ScriptName[] {
  if (/\.py$/i.test(path)) {
    const modules = [...text.matchAll(PYTHON_IMPORT)].flatMap(
      ([, from, member = "", plain = ""]) => (from ? [from, `${from}.${member}`] : [plain]),
    );
    return modules.flatMap((name) => pythonFiles(name, "__init__")).map((file) => ({ path: file }));
  }
  if (!/\.[cm]?[jt]s$/i.test(path)) return [];
  return [...text.matchAll(JS_IMPORT)]
    .flatMap(([, name = ""]) => [
      name,
      name.replace(/js$/, "ts"),
      ...[".js", ".ts", "/index.js", "/index.ts"].map((end) => name + end),
    ])
    .map((file) => ({ path: file }));
}

function pythonFiles(module: string, entry: string): string[] {
  const path = module.replaceAll(".", "/");
  return [`${path}.py`, `${path}/${entry}.py`];
}
