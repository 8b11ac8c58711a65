/**
 * Reads what libraries do from YAML files, as in docs/reference/models.md. This runs only from
 * source: the build calls it once and bundles the result, so a review parses no YAML for it.
 */
// eslint-disable-next-line no-restricted-imports -- These files are part of the program.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describeProblem, parseSettings } from "../../core/settings-yaml.js";
import { modelFileSchema, type Models } from "./schema.js";

const COMMON = new URL("common/", import.meta.url);

/** The files in a language's folder, by name, and then those that hold for every language. */
export function loadModels(folder: URL): Models {
  const files = [folder, COMMON].flatMap(filesIn).map(readModelFile);
  const sections = Object.keys(modelFileSchema.shape) as (keyof Models)[];
  return Object.fromEntries(
    sections.map((section) => [section, files.flatMap((file): unknown => file[section] ?? [])]),
  ) as Models;
}

function filesIn(folder: URL): URL[] {
  const names = readdirSync(folder).filter((name) => /\.ya?ml$/i.test(name));
  return names.sort().map((name) => new URL(name, folder));
}

function readModelFile(file: URL): Partial<Models> {
  const { value, problems } = parseSettings(readFileSync(file, "utf8"), modelFileSchema);
  if (value && problems.length === 0) return value;
  const heading = `${fileURLToPath(file)} is not a valid model file. See docs/reference/models.md.`;
  throw new Error([heading, ...problems.map(describeProblem)].join("\n"));
}
