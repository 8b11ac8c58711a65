import { posix } from "node:path";
import { unique } from "../../core/collections.js";
import type { Document } from "../../core/document.js";
import type { PathTest } from "../../core/glob.js";
import { matchesWritten } from "../../core/written-glob.js";
import type { ProjectFiles } from "./files.js";
import { isUnder } from "./paths.js";

/** Whether a `.gitignore` covers any of these paths. Its `!` exceptions are not applied. */
export async function isIgnored(paths: readonly string[], files: ProjectFiles): Promise<boolean> {
  const lists = unique(paths.flatMap((path) => files.above(path, ".gitignore")));
  const verdicts = lists.map(async (list) => {
    const folder = posix.dirname(list);
    const covers = await files.settings(list, readIgnoreFile);
    return paths.some(
      (path) => isUnder(path, folder) && covers(posix.relative(`/${folder}`, `/${path}`)),
    );
  });
  return (await Promise.all(verdicts)).includes(true);
}

function readIgnoreFile({ lines }: Document): PathTest {
  const globs = lines
    // Git takes braces as they are written, and the matcher would expand them.
    .map((line) => line.trim().replace(/\/$/, "").replace(/[{}]/g, "?"))
    .filter((line) => /^[^#!]/.test(line))
    .map((line) => (line.includes("/") ? line : `**/${line}`));
  return matchesWritten(globs.map((glob) => `${glob}/**`));
}
