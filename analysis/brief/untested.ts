import { posix } from "node:path";
import { unique } from "../../core/collections.js";
import { count } from "../../core/prose.js";
import type { RuleContext } from "../../core/rule.js";
import { foundIn } from "../project/answers.js";
import { projectOf } from "../project/index.js";
import { readCodeEdits } from "../references/edits.js";
import type { Program } from "../syntax/program.js";
import type { Node } from "../syntax/tree.js";
import { type Finder, type ProgramEdit, readProgramEdits } from "./programs.js";

/** New branches and loops. With fewer in the whole change, it is hardly logic. */
const FEWEST_DECISIONS = 3;
const DECISIONS = ["if", "conditional", "loop", "case", "catch"] as const;

/** One highlight, at the file with the most new logic. A project with no tests gets none. */
export const findUntested: Finder = async (context) => {
  const edits = (await readProgramEdits(context))
    .map((edit) => ({ edit, decisions: newDecisionsIn(edit) }))
    .filter(({ decisions }) => decisions.length > 0);
  if (edits.length === 0) return [];

  const [isTouched, tested] = await Promise.all([
    touchedByTests(context),
    testedExtensions(
      context,
      edits.map(({ edit }) => posix.extname(edit.file.path)),
    ),
  ]);
  const untested = edits
    .filter(({ edit }) => tested.has(posix.extname(edit.file.path)))
    .filter(({ edit, decisions }) => !isTouched(edit, decisions))
    .sort((first, second) => second.decisions.length - first.decisions.length);
  const [most, ...others] = untested;
  if (!most || untested.flatMap(({ decisions }) => decisions).length < FEWEST_DECISIONS) return [];

  const { file, head } = most.edit;
  const line = Math.min(...most.decisions.map((node) => head?.lineOf(node) ?? 1));
  const elsewhere = others.length > 0 ? `, here and in ${count(others.length, "other file")},` : "";
  const message = `Changes logic${elsewhere} that no changed test names or imports`;
  return [{ kind: "untested", path: file.path, line, message }];
};

function newDecisionsIn({ base, head, addedLines }: ProgramEdit): Node[] {
  if (!head) return [];
  const oldLines = new Set(base?.document.lines.map((text) => text.trim()));
  const isNew = (line: number) =>
    addedLines.has(line) && !oldLines.has(head.document.line(line).trim());
  return DECISIONS.flatMap((kind): readonly Node[] => head.all(kind)).filter((node) =>
    isNew(head.lineOf(node)),
  );
}

/** Many projects test their logic and not their components, which have another extension. */
async function testedExtensions(context: RuleContext, extensions: string[]) {
  const { entries } = await context.listTree("head");
  const hasTests = (extension: string) =>
    entries.some(
      ({ path }) =>
        posix.extname(path) === extension && context.roles.names.isNamedAs(path, "test"),
    );
  return new Set(unique(extensions).filter(hasTests));
}

async function touchedByTests(context: RuleContext) {
  const tests = (await readCodeEdits(context)).filter(
    ({ file, after }) => after && context.roles.is(file.path, "test"),
  );
  const project = await projectOf(context, "head");
  const imports = await Promise.all(tests.map(({ file }) => project.importsOf(file.path)));
  const imported = new Set(imports.flatMap(foundIn).flatMap(({ paths }) => paths));
  const words = new Set(tests.flatMap(({ addedWords }) => [...addedWords]));
  const names = tests.map(({ file }) => posix.basename(file.path).toLowerCase());

  return ({ file, head, addedWords }: ProgramEdit, decisions: Node[]) => {
    const [stem = ""] = posix.basename(file.path).toLowerCase().split(".");
    const hasTestsInside = [...addedWords].some((word) => word.startsWith("assert"));
    return (
      hasTestsInside ||
      imported.has(file.path) ||
      names.some((name) => name.includes(stem)) ||
      decisions.some((node) => head && namesAround(head, node).some((name) => words.has(name)))
    );
  };
}

function namesAround(program: Program, node: Node): string[] {
  const holders = [program.enclosing(node, "function"), program.enclosing(node, "class")];
  return holders.flatMap((holder) => (holder && program.nameOf(holder)) ?? []);
}
