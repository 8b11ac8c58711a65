/**
 * Follows `npm test`, `make test` and CI jobs through the tasks that they call. A change can leave
 * every command in place and still point `test` at a smaller one:
 *
 *     test: stable-tests
 *     stable-tests:
 *         pytest tests/test_prices.py
 */
import { extraItems, groupBy } from "../../core/collections.js";
import type { PlacedCheck } from "./check-changes.js";
import { runOf } from "./checks.js";
import { isCi } from "./scripts.js";

/** A run of tests that an entry point reached, and the one that it reaches now. */
export interface Reroute {
  before: PlacedCheck;
  /** Null where it reaches only commands that do nothing. */
  after: PlacedCheck | null;
}

/** One side of the change, in the files that changed. */
export interface Tasks {
  checks: PlacedCheck[];
  /** As `placeOf` names them, the jobs and tasks that do nothing but print or call other tasks. */
  idle: Set<string>;
  /** By name, the files that define a task. */
  files: Map<string, string[]>;
}

/** A longer route is not followed, so that cost stays in step with the size of the files. */
const MOST_STEPS = 200;
const ENTRY_TASK = /^(tests?|check|ci)$/;

export const placeOf = ({ file, owner }: Pick<PlacedCheck, "file" | "owner">) =>
  `${file}\0${owner}`;

export function findReroutes(before: Tasks, after: Tasks): Reroute[] {
  const [earlier, now] = [routerOf(before), routerOf(after)];
  const entries = before.checks.filter(({ file, owner }) => isCi(file) || ENTRY_TASK.test(owner));
  const reachedByCi = (tasks: Tasks, reach: ReturnType<typeof routerOf>) =>
    [
      ...groupBy(
        tasks.checks.filter(({ file }) => isCi(file)),
        placeOf,
      ).keys(),
    ].flatMap((place) => reach(place).runs);
  const keptByCi = new Set(
    reachedByCi(after, now)
      .filter(({ muting, absence }) => !muting && !absence)
      .map(runOf),
  );

  return [...groupBy(entries, placeOf)].flatMap(([place, [{ owner }]]): Reroute[] => {
    const [old, fresh] = [earlier(place), now(place)];
    const identify = (check: PlacedCheck) => runOf(check) + String(!check.muting);
    const lost = extraItems(old.runs, fresh.runs, identify).find(
      (check) => !check.muting && !keptByCi.has(runOf(check)),
    );
    const [gained, another] = extraItems(fresh.runs, old.runs, identify);
    // Several new runs are a suite that is split.
    if (!lost || another || (!gained && !fresh.isIdle)) return [];
    return [{ before: { ...lost, owner }, after: gained ? { ...gained, owner } : null }];
  });
}

/** Gives the runs of tests that a job or task reaches, and whether it reaches nothing of use at all. */
function routerOf({ checks, idle, files }: Tasks) {
  const byPlace = groupBy(checks, placeOf);
  return (start: string) => {
    const places = new Set([start]);
    const runs: PlacedCheck[] = [];
    let isIdle = true;
    let steps = 0;
    for (const place of places) {
      isIdle &&= idle.has(place);
      for (const check of byPlace.get(place) ?? []) {
        if (++steps > MOST_STEPS) return { runs: [], isIdle: false };
        const file = definerOf(check, files);
        if (file !== undefined) places.add(placeOf({ file, owner: check.tool }));
        else if (check.kind === "tests") runs.push(check);
        isIdle &&= file !== undefined;
      }
    }
    return { runs, isIdle };
  };
}

/** The file that defines the task that a command calls: its own, or for CI the only one at the root. */
export function definerOf(check: PlacedCheck, files: Tasks["files"]): string | undefined {
  // A call with arguments or a muted result is judged as it is written.
  if (!check.isTask || check.args.length > 0 || check.muting || check.folder !== "")
    return undefined;
  const isMake = (name: string) => /^(make|just) |(make|just)file$/i.test(name);
  const candidates =
    files.get(check.tool)?.filter((file) => isMake(file) === isMake(check.text)) ?? [];
  if (isCi(check.file)) return candidates.find((file) => !file.includes("/"));
  return check.tool === check.owner ? undefined : candidates.find((file) => file === check.file);
}
