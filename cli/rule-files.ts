import { existsSync, readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join, parse, relative } from "node:path";
import { decodeText } from "../core/document.js";
import { describeError, RemitError } from "../core/errors.js";
import type { NamedText } from "../pipeline/overrides.js";

const YAML = /\.ya?ml$/i;
const CODE = /\.([cm]?[jt]s|[jt]sx|pyw?|go)$/i;

/** The first of `names` in the folder or one above it, up to the repository's root. */
export function findUpwards(folder: string, names: readonly string[]): string | undefined {
  const found = names.map((name) => join(folder, name)).find((path) => existsSync(path));
  if (found !== undefined) return relative(".", found) || ".";
  const isTop = existsSync(join(folder, ".git")) || dirname(folder) === folder;
  return isTop ? undefined : findUpwards(dirname(folder), names);
}

/** The file itself, or the rule files in a folder. */
export function readRuleFilesAt(path: string): Promise<NamedText[]> {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  return readAll(isFolder ? filesIn(path).filter((each) => YAML.test(each)) : [path]);
}

/** The code beside a rule file that has its name, such as `logging.ts` for `logging.yml`. */
export function readExamplesOf(ruleFile: string): Promise<NamedText[]> {
  const isExample = (path: string) => CODE.test(path) && parse(path).name === parse(ruleFile).name;
  return readAll(filesIn(dirname(ruleFile)).filter(isExample));
}

function filesIn(folder: string): string[] {
  return readdirSync(folder)
    .sort()
    .map((name) => join(folder, name));
}

async function readAll(paths: string[]): Promise<NamedText[]> {
  try {
    return await Promise.all(
      paths.map(async (name) => ({ name, text: decodeText(await readFile(name)) })),
    );
  } catch (error) {
    throw new RemitError(`Cannot read the rules: ${describeError(error)}.`, "Check the path.");
  }
}
