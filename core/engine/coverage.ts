import { type ChangedFile, namesOf } from "../change.js";
import { compareText, groupBy } from "../collections.js";
import { UnreadableError } from "../errors.js";
import type { FileCounts, Unread } from "../result.js";
import type { CoverageGaps, OpenFile, Ruleset } from "../rule.js";
import { unsearchedBecause } from "../unsearched.js";
import type { ChangeFiles } from "./change-files.js";
import type { RuleOutcome } from "./run-rules.js";

export interface Coverage extends CoverageGaps {
  counts: FileCounts;
}

/** What the rules did and did not look at. `findGaps` is null where no rule ran. */
export async function coverageOf(
  files: ChangeFiles,
  outcome: RuleOutcome,
  findGaps: Ruleset["findGaps"] | null,
  refusedForMemory: () => Unread[],
): Promise<Coverage> {
  const changed = files.change.files;
  const gaps = await findGaps?.(changed, openerOf(files));
  const unread = inOrderWithoutRepeats([
    ...outcome.unread,
    ...(gaps?.unread ?? []),
    ...refusedForMemory(),
  ]);

  const unreadPaths = new Set(unread.map(({ path }) => path));
  const isWhole = (file: ChangedFile) => !namesOf(file).some((name) => unreadPaths.has(name));
  const wholePaths = new Set(changed.filter(isWhole).map(({ path }) => path));
  const byPath = groupBy([...(gaps?.unchecked ?? []), ...outcome.unchecked], ({ path }) => path);
  const unchecked = [...byPath].flatMap(([path, [first]]) => (wholePaths.has(path) ? first : []));
  const uncheckedPaths = new Set(unchecked.map(({ path }) => path));
  const covered = changed.filter((file) => isWhole(file) && !uncheckedPaths.has(file.path));
  const read = covered.filter(({ path }) => outcome.readPaths.has(path)).length;
  const counts = {
    changed: changed.length,
    read,
    unread: changed.length - covered.length - unchecked.length,
    unchecked: unchecked.length,
    noRulesApply: covered.length - read,
  };
  const unsearched = files.searchProblem === null ? [] : [unsearchedBecause(files.searchProblem)];
  return { unread, unchecked: [...unsearched, ...unchecked], counts };
}

/** A file that cannot be had is already listed by the rule that needed it. */
function openerOf(files: ChangeFiles): OpenFile {
  return async (file, side = "head") => {
    const entry = file[side];
    try {
      return entry && (await files.readThroughLinks(side, entry));
    } catch (error) {
      if (error instanceof UnreadableError) return null;
      throw error;
    }
  };
}

/** Several rules may stumble over the same file for the same reason. */
function inOrderWithoutRepeats(unread: Unread[]): Unread[] {
  const alike = groupBy(unread, ({ path, reason }) => `${path}\0${reason}`);
  return [...alike]
    .sort(([first], [second]) => compareText(first, second))
    .map(([, [entry]]) => entry);
}
