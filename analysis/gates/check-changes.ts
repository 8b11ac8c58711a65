import { namesOf } from "../../core/change.js";
import { groupBy } from "../../core/collections.js";
import type { Document } from "../../core/document.js";
import { findIfReadable } from "../../core/introduced.js";
import type { FileEdit } from "../../core/rule.js";
import { pairBy } from "../pairs.js";
import { analyseEdits } from "../read-edits.js";
import { oncePerChange } from "../once-per-change.js";
import { type Check, checksOf, doesNothing, runOf } from "./checks.js";
import { definerOf, findReroutes, placeOf, type Reroute, type Tasks } from "./routes.js";
import { holdsScripts, isCi, readScripts, type Script } from "./scripts.js";

export interface PlacedCheck extends Check {
  /** Its file's name after the change. */
  file: string;
}

export interface CheckChanges {
  pairs: [before: PlacedCheck, after: PlacedCheck][];
  removed: PlacedCheck[];
  added: PlacedCheck[];
  /** The jobs, scripts and targets that each file still has. */
  owners: Map<string, Set<string>>;
  reroutes: Reroute[];
  /** The checks, after the change, that only call a task which a changed file defines. */
  calls: Set<PlacedCheck>;
}

const key = (...parts: unknown[]) => JSON.stringify(parts);

/** From the surest sign that two checks are one to the least sure. */
const IDENTITIES: ((check: PlacedCheck) => string | null)[] = [
  (check) => key(check.file, check.owner, runOf(check), !check.muting),
  (check) => key(runOf(check), !check.muting, !check.absence),
  (check) => key(check.file, check.owner, runOf(check)),
  ({ file, owner, tool }) => key(file, owner, tool),
  runOf,
  ({ file, owner, kind }) => (kind === "other" ? null : key(file, owner, kind)),
];

/** The checks of every changed workflow, manifest and makefile, each followed to where it went. */
export const readCheckChanges = oncePerChange(async (context): Promise<CheckChanges> => {
  const files = context.change.files.filter((file) => namesOf(file).some(holdsScripts));
  const edits = await analyseEdits(context, files, readEdit);
  const [before, after] = [
    tasksOf(edits.map((edit) => edit.before)),
    tasksOf(edits.map((edit) => edit.after)),
  ];
  return {
    ...pairBy(before.checks, after.checks, IDENTITIES),
    reroutes: findReroutes(before, after),
    calls: new Set(after.checks.filter((check) => definerOf(check, after.files) !== undefined)),
    owners: new Map(edits.map(({ path, owners }) => [path, owners])),
  };
});

/** Each check and what runs in its place, be it the same command or one that its task now leads to. */
export function succeededChecks({ pairs, reroutes }: CheckChanges): CheckChanges["pairs"] {
  const linesOf = (before: Check, after: Check) =>
    key(before.path, before.line, after.path, after.line, runOf(after));
  const known = new Set(pairs.map((pair) => linesOf(...pair)));
  return [
    ...pairs,
    ...reroutes.flatMap(({ before, after }): CheckChanges["pairs"] =>
      after && !known.has(linesOf(before, after)) ? [[before, after]] : [],
    ),
  ];
}

export async function readChecks(document: Document): Promise<Check[]> {
  return (await readScripts(document)).flatMap((script) => checksOf(script, document));
}

async function readEdit({ file: { path }, before, after }: FileEdit) {
  const [earlier, now] = [
    await findIfReadable(before, readScripts),
    after ? await readScripts(after) : [],
  ];
  const outline = (scripts: Script[]) =>
    key(scripts.map(({ muting, absence, ...script }) => [script, !muting, !absence]));
  const isSame = outline(earlier) === outline(now);
  return {
    path,
    owners: new Set(now.map(({ owner }) => owner)),
    before: isSame || !before ? [] : readOwners(earlier, before, path),
    after: isSame || !after ? [] : readOwners(now, after, path),
  };
}

/** One job, script or target. */
interface Owner {
  file: string;
  owner: string;
  checks: PlacedCheck[];
  isIdle: boolean;
}

function readOwners(scripts: Script[], document: Document, file: string): Owner[] {
  return [...groupBy(scripts, ({ owner }) => owner)].map(([owner, own]) => {
    const checks = own.map((script) => checksOf(script, document));
    const isIdle = own.every(
      (script, index) =>
        checks[index]?.some(({ isTask }) => isTask) === true || doesNothing(script, file),
    );
    return { file, owner, isIdle, checks: checks.flat().map((check) => ({ ...check, file })) };
  });
}

function tasksOf(byFile: Owner[][]): Tasks {
  const owners = byFile.flat();
  const tasks = groupBy(
    owners.filter(({ file }) => !isCi(file)),
    ({ owner }) => owner,
  );
  return {
    checks: owners.flatMap(({ checks }) => checks),
    idle: new Set(owners.filter(({ isIdle }) => isIdle).map(placeOf)),
    files: new Map([...tasks].map(([name, all]) => [name, all.map(({ file }) => file)])),
  };
}
