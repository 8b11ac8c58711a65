import { groupBy } from "../collections.js";
import type { Document } from "../document.js";
import { describeError } from "../errors.js";
import type { Opinion } from "../finding.js";
import { diffLines } from "../line-diff.js";
import { code } from "../prose.js";
import type { Ruleset } from "../rule.js";
import type { Task } from "../task/task.js";
import { type Background, backgroundOf } from "./background.js";
import type { ChangeFiles } from "./change-files.js";
import { maskerFor } from "./redact.js";
import type { RuleFlag } from "./run-rules.js";

/** Whether a task called for some edits. Secrets in it are masked. */
export interface Question {
  task: string;
  edits: { path: string; removed: string; added: string }[];
}

/** Throws where it has no valid answer. */
export type Judge = (question: Question) => Promise<Opinion>;

interface Consultation {
  judge: Judge;
  task: Task;
  files: ChangeFiles;
  findSecrets: Ruleset["findSecrets"];
}

const MOST_QUESTIONS = 5;
const MOST_FILES = 8;
const LONGEST_TASK = 6000;
const LONGEST_EDIT = 2000;

/** Asks about each group of unclear flags. An answer can only set them to `warn` or `review`. */
export async function withSecondOpinion(flags: RuleFlag[], consultation: Consultation) {
  const unclear = groupBy(
    flags.filter(({ flag }) => flag.isUnclear),
    ({ flag }) => flag.group?.key ?? flag.path,
  );
  if (unclear.size === 0) return { flags, notices: [] };
  // A secret may be known by its name in one file, and stand bare in the one that is asked about.
  const reported = flags.map(({ flag }) => flag);
  const background = await backgroundOf(consultation.files, consultation.task, reported);
  const opinions = new Map<RuleFlag, Opinion>();
  const failures = new Set<string>();

  const answers = [...unclear.values()].slice(0, MOST_QUESTIONS).map(async (group) => {
    try {
      const opinion = await consultation.judge(await questionOn(group, consultation, background));
      for (const item of group) opinions.set(item, opinion);
    } catch (error) {
      failures.add(
        `The model gave no second opinion, so Remit's own stands. ${describeError(error)}`,
      );
    }
  });
  await Promise.all(answers);
  return {
    flags: flags.map((item) => withOpinion(item, opinions.get(item))),
    notices: [...failures],
  };
}

function withOpinion({ rule, flag }: RuleFlag, opinion: Opinion | undefined): RuleFlag {
  if (!opinion) return { rule, flag };
  const stance = opinion.isAskedFor ? "the task needs it" : "the task does not ask for it";
  const note = ` A model's opinion (${code(opinion.model)}) is that ${stance}: ${code(opinion.reason)}`;
  const group = flag.group && { ...flag.group, message: flag.group.message + note };
  return {
    rule,
    flag: {
      ...flag,
      level: opinion.isAskedFor ? "warn" : "review",
      message: flag.message + note,
      group,
      opinion,
    },
  };
}

async function questionOn(
  group: RuleFlag[],
  { task, files, findSecrets }: Consultation,
  background: Background,
): Promise<Question> {
  const paths = new Set(group.map(({ flag }) => flag.path));
  const flagged = files.change.files.filter(({ path }) => paths.has(path)).slice(0, MOST_FILES);
  const sides = await Promise.all(
    flagged.map(async (file) => ({ path: file.path, ...(await files.readSides(file)) })),
  );

  // The author's own description is left out: it would justify the drift.
  const stated = [
    task.title,
    ...task.statements.flatMap(({ title, text }) => [title ?? "", text]),
  ].join("\n\n");
  const whole = sides.flatMap(({ path, before, after }) => [
    path,
    before?.text ?? "",
    after?.text ?? "",
  ]);
  const mask = await maskerFor([stated, ...whole], findSecrets, background);
  const quote = (document: Document | null, lines: number[]) =>
    document?.isBinary
      ? ""
      : mask(lines.map((line) => document?.line(line)).join("\n")).slice(0, LONGEST_EDIT);

  const edits = sides.map(({ path, before, after }) => {
    const { removed, added } = diffLines(before, after);
    return { path: mask(path), removed: quote(before, removed), added: quote(after, added) };
  });
  return { task: mask(stated).slice(0, LONGEST_TASK), edits };
}
