import { namesOf } from "../../core/change.js";
import type { Document } from "../../core/document.js";
import { findIfReadable } from "../../core/introduced.js";
import type { FileEdit } from "../../core/rule.js";
import { pairBy } from "../pairs.js";
import { analyseEdits } from "../read-edits.js";
import { oncePerChange } from "../once-per-change.js";
import { type Check, checksOf } from "./checks.js";
import { holdsScripts, readScripts, type Script } from "./scripts.js";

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
}

const key = (...parts: unknown[]) => JSON.stringify(parts);

export const runOf = ({ tool, args, folder }: Check) => key(tool, args, folder);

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
  const before = edits.flatMap((edit) => edit.before);
  const after = edits.flatMap((edit) => edit.after);
  return {
    ...pairBy(before, after, IDENTITIES),
    owners: new Map(edits.map(({ path, owners }) => [path, owners])),
  };
});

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
  const checksIn = (scripts: Script[], document: Document | null): PlacedCheck[] =>
    isSame || !document
      ? []
      : scripts
          .flatMap((script) => checksOf(script, document))
          .map((check) => ({ ...check, file: path }));
  return {
    path,
    owners: new Set(now.map(({ owner }) => owner)),
    before: checksIn(earlier, before),
    after: checksIn(now, after),
  };
}
