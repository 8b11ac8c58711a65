/**
 * Models that a repository or an organisation wrote for its own libraries. See
 * docs/writing-rules.md.
 */
import { modelFolderOf } from "../../core/policy/paths.js";
import { code, listOf } from "../../core/prose.js";
import {
  keyName,
  type KeyPath,
  parseSettings,
  type SettingsProblem,
} from "../../core/settings-yaml.js";
import { LANGUAGES } from "../languages/index.js";
import type { Language } from "../languages/language.js";
import { slownessOf } from "./names.js";
import { modelFileSchema, type Models } from "./schema.js";

export interface ModelFile {
  /** Those that its folder names. A file in no sub-folder is for all. */
  languages: readonly Language[];
  /** Empty if there are problems, since half of a file could mean something else than the whole. */
  sections: Partial<Models>;
  problems: SettingsProblem[];
  lineOf: (path: KeyPath) => number;
}

export function parseModelFile(path: string, text: string): ModelFile {
  const { value, lineOf, ...parsed } = parseSettings(text, modelFileSchema);
  const folder = modelFolderOf(path);
  const languages = LANGUAGES.filter((each) => folder === null || namesOf(each).includes(folder));
  const problems = [...parsed.problems, ...slowNamesIn(value, [], lineOf)];
  if (languages.length === 0) {
    const known = LANGUAGES.map(({ id }) => code(id));
    problems.push({
      line: 1,
      key: null,
      message: `is in the folder ${code(folder ?? "")}, which is no language`,
      fix: `Move it to the folder of its language. There are ${listOf(known, known.length)}.`,
    });
  }
  return { languages, sections: (problems.length === 0 && value) || {}, problems, lineOf };
}

function namesOf({ id, patterns }: Language): string[] {
  return [id, ...patterns.dialects.flatMap(({ names }) => names)];
}

/** Names are the only strings that stand in lists. */
function slowNamesIn(
  value: unknown,
  path: KeyPath,
  lineOf: ModelFile["lineOf"],
): SettingsProblem[] {
  if (typeof value === "object" && value !== null) {
    const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
    return entries.flatMap(([key, inner]) => slowNamesIn(inner, [...path, key], lineOf));
  }
  const isName = typeof value === "string" && typeof path.at(-1) === "number";
  const message = isName && slownessOf(value);
  if (!message) return [];
  const fix = "Write it as several simpler names.";
  return [{ line: lineOf(path), key: keyName(path.slice(0, -1)), message, fix }];
}

const WIDENING_SECTIONS = ["sources", "requests", "request-globals", "routes", "inputs", "sinks"];

/** Any other row can also make Remit report less. */
export function onlyReportsMore(section: string, row: unknown): boolean {
  return WIDENING_SECTIONS.includes(section) && !JSON.stringify(row).includes('"clears":');
}

/** Custom rows come first, so that they can be exceptions. They are marked for where they may not be. */
export function withCustomRows(builtIn: Models, files: readonly Partial<Models>[]): Models {
  const marked = (row: unknown) => (typeof row === "object" ? { ...row, isCustom: true } : row);
  const sections = Object.keys(builtIn) as (keyof Models)[];
  return Object.fromEntries(
    sections.map((section) => {
      const custom = files.flatMap((file): unknown[] => file[section] ?? []);
      return [
        section,
        custom.length > 0 ? [...custom.map(marked), ...builtIn[section]] : builtIn[section],
      ];
    }),
  ) as Models;
}
