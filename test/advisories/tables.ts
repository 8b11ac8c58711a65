import { readdirSync } from "node:fs";
import type { AdvisoryExample } from "./example.js";

const NOT_TABLES = /^(?:example|tables)\.ts$|\.test\.ts$/;

/**
 * For an advisory that has no example: why a diff cannot show it. docs/reference/advisories.md
 * prints these.
 */
export const NOT_IN_A_DIFF: Record<string, string> = {};

/** Every list that a file in this folder exports, so that a new table cannot be left out. */
export async function loadExamples(): Promise<AdvisoryExample[]> {
  const names = readdirSync(new URL(".", import.meta.url)).filter((name) => !NOT_TABLES.test(name));
  const tables = names.sort().map(async (name) => {
    const module = (await import(`./${name.replace(/\.ts$/, ".js")}`)) as Record<
      string,
      AdvisoryExample[]
    >;
    return Object.values(module).flat();
  });
  return (await Promise.all(tables)).flat();
}
