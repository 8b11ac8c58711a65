import { type ChangedFile, namesOf } from "../../core/change.js";
import type { Document } from "../../core/document.js";
import { findIfReadable } from "../../core/introduced.js";
import type { FileEdit } from "../../core/rule.js";
import { maySkip } from "../../core/shortcuts.js";
import { analyseEdits } from "../read-edits.js";
import { oncePerChange } from "../once-per-change.js";
import { type Block, testsOf } from "./model.js";
import { type Pairing, pairTests } from "./pairing.js";
import { mayHoldTests, readTests } from "./read.js";
import { mentionsOf, type TestMentions } from "./subjects.js";

export interface TestFileEdit {
  file: ChangedFile;
  before: Block[];
  after: Block[];
  /** What it imported before the change. */
  mentions: TestMentions;
}

export interface TestChanges extends Pairing {
  edits: TestFileEdit[];
}

const MAY_HOLD_MARKS =
  /skip|fixme|only|runIf|__test__|go:build|\b[xf](it|test|specify|describe|context|suite)\b|\bif ?\((false|0)/i;

/** The tests of every changed file, each followed to where it went. */
export const readTestChanges = oncePerChange(async (context): Promise<TestChanges> => {
  const files = context.change.files.filter((file) => namesOf(file).some(mayHoldTests));
  const isAllNew = files.every(({ status }) => status === "added");
  const edits = await analyseEdits(context, files, (edit) =>
    // With no old test to follow, only marks matter, and most new files need no parser.
    readEdit(
      maySkip(isAllNew && !MAY_HOLD_MARKS.test(edit.after?.text ?? ""))
        ? { ...edit, after: null }
        : edit,
    ),
  );
  const placed = (side: "before" | "after") =>
    edits.flatMap((edit) => testsOf(edit[side]).map((test) => ({ test, file: edit.file.path })));
  return { edits, ...pairTests(placed("before"), placed("after")) };
});

async function readEdit({ file, before, after }: FileEdit): Promise<TestFileEdit> {
  const read = (document: Document | null) =>
    document && mayHoldTests(document.path) ? readTests(document) : [];
  return {
    file,
    after: await read(after),
    before: await findIfReadable(before, read),
    mentions: before ? mentionsOf(before) : { path: file.path, modules: new Set() },
  };
}
