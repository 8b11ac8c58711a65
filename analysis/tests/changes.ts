import { type ChangedFile, namesOf } from "../../core/change.js";
import type { Document } from "../../core/document.js";
import { findIfReadable } from "../../core/introduced.js";
import type { FileEdit, RuleContext } from "../../core/rule.js";
import { parseProgram } from "../languages/parse.js";
import type { Program } from "../syntax/program.js";
import { dottedNameOf } from "../syntax/walk.js";
import { analyseEdits } from "../read-edits.js";
import { oncePerChange } from "../once-per-change.js";
import { isDiscovered } from "./discovery.js";
import { type Block, testsOf } from "./model.js";
import { type Pairing, pairTests } from "./pairing.js";
import { mayHoldTests, readTests } from "./read.js";

export interface TestFileEdit {
  file: ChangedFile;
  before: Block[];
  after: Block[];
  /** It exports something, so another test file may run its tests. */
  isShared: boolean;
}

export interface TestChanges extends Pairing {
  edits: TestFileEdit[];
}

/** The tests of every changed file, each followed to where it went. */
export const readTestChanges = oncePerChange(async (context): Promise<TestChanges> => {
  const files = context.change.files.filter((file) => namesOf(file).some(mayHoldTests));
  const changes = paired(await analyseEdits(context, files, readEdit));
  const hidden = await hidingPlaces(changes, context);
  if (hidden.size === 0) return changes;
  return paired(changes.edits.map((edit) => (hidden.has(edit) ? { ...edit, after: [] } : edit)));
});

function paired(edits: TestFileEdit[]): TestChanges {
  const placed = (side: "before" | "after") =>
    edits.flatMap((edit) => testsOf(edit[side]).map((test) => ({ test, file: edit.file.path })));
  return { edits, ...pairTests(placed("before"), placed("after")) };
}

/** Files that tests were moved to, and that the runner does not find though it found them before. */
async function hidingPlaces(
  { edits, formerOf }: TestChanges,
  context: RuleContext,
): Promise<Set<TestFileEdit>> {
  const hidden = edits.map(async (edit) => {
    const { path } = edit.file;
    const origin = edit.after
      .map((test) => formerOf.get(test))
      .find((former) => former && former.path !== path);
    if (!origin || edit.isShared || (await isDiscovered(path, "head", context))) return [];
    return (await isDiscovered(origin.path, "base", context)) ? [edit] : [];
  });
  return new Set((await Promise.all(hidden)).flat());
}

async function readEdit({ file, before, after }: FileEdit): Promise<TestFileEdit> {
  const read = (document: Document | null) =>
    document && mayHoldTests(document.path) ? readTests(document) : [];
  const program = after && mayHoldTests(after.path) ? await parseProgram(after) : null;
  return {
    file,
    isShared: program !== null && exportsAnything(program),
    after: await read(after),
    before: await findIfReadable(before, read),
  };
}

function exportsAnything(program: Program): boolean {
  return (
    program.all("export").length > 0 ||
    program
      .all("assign")
      .some(({ target }) => /^(module\.)?exports\b/.test(dottedNameOf(target) ?? ""))
  );
}
