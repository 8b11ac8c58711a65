// What the code around a file already does, on the base. A change cannot make its own habit.
import { compareText } from "../../core/collections.js";
import type { Document } from "../../core/document.js";
import { unlessUnreadable } from "../../core/errors.js";
import type { RuleContext } from "../../core/rule.js";
import { isCheckedCode } from "../code/audience.js";
import { languageOfPath } from "../languages/index.js";
import { oncePerChange } from "../once-per-change.js";

const NEIGHBOURS = 12;

/** Each folder of the base, with the code files in and under it, the shallowest first. */
const filesByFolder = oncePerChange(async (context: RuleContext) => {
  const { entries } = await context.listTree("base");
  const depthOf = (path: string) => path.split("/").length;
  const paths = entries
    .filter(({ path, mode }) => mode === "file" && isCheckedCode(path))
    .map(({ path }) => path)
    .sort((first, second) => depthOf(first) - depthOf(second) || compareText(first, second));
  const folders = new Map<string, string[]>();
  for (const path of paths) {
    for (const folder of foldersOf(path)) {
      if (!folders.get(folder)?.push(path)) folders.set(folder, [path]);
    }
  }
  return folders;
});

/** One question about each of the nearest files. */
export interface Survey<Facts> {
  /** Names the answer in the cache of facts. */
  kind: string;
  learn: (document: Document) => Promise<Facts>;
  leavesOut?: (path: string) => boolean;
}

/**
 * The answers of the nearest files of the same language and role, the file's own base first. A
 * file that cannot be read shows no habit.
 */
export async function surveyNeighbours<Facts>(
  context: RuleContext,
  path: string,
  { kind, learn, leavesOut }: Survey<Facts>,
): Promise<{ path: string; facts: Facts }[]> {
  const surveyed = (await neighboursOf(context, path, leavesOut)).map(async (other) => {
    const facts = await unlessUnreadable(null, () => context.factsOf("base", other, kind, learn));
    return facts === null ? [] : { path: other, facts };
  });
  return (await Promise.all(surveyed)).flat();
}

async function neighboursOf(
  context: RuleContext,
  path: string,
  leavesOut?: (path: string) => boolean,
): Promise<string[]> {
  const { roles } = context;
  const isAlike = (other: string) =>
    languageOfPath(other) === languageOfPath(path) &&
    (roles.is(path, "test") ? roles.names.isTestCase(other) : roles.isOrdinary(other)) &&
    !leavesOut?.(other);
  const files = await filesByFolder(context);
  const found = new Set(files.get("")?.includes(path) ? [path] : []);
  for (const folder of foldersOf(path)) {
    for (const other of files.get(folder) ?? []) {
      if (isAlike(other)) found.add(other);
      if (found.size === NEIGHBOURS) return [...found];
    }
  }
  return [...found];
}

/** From the file's own folder up to the root, which is "". */
function foldersOf(path: string): string[] {
  const names = path.split("/");
  return names.map((_, depth) => names.slice(0, depth).join("/")).reverse();
}
