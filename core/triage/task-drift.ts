import { unique } from "../collections.js";
import { coversGlob } from "../written-glob.js";
import { code, listOf } from "../prose.js";
import type { Authority, ScopeDeclaration } from "../scope/declarations.js";
import { DESCRIPTION_LABEL, type Task, type TaskChange, type TaskStatement } from "../task/task.js";
import { type PinnedTask, pinTask } from "./pins.js";

/** How a task differs from its pin, and where the difference was made. */
export interface TaskDrift {
  /** Swaps and widenings. Narrowing the scope or linking a first issue is neither. */
  changes: TaskChange[];
  isReworded: boolean;
  editedIssues: string[];
  /** Its links, its prompt or its own scope blocks. */
  isPullEdited: boolean;
}

/** Null where the task may simply be pinned anew. */
export function driftOf(pinned: PinnedTask, task: Task): TaskDrift | null {
  const changes = [
    ...swapOf(pinned, task),
    ...wideningsOf("maintainer", pinned, task),
    ...wideningsOf("self-declared", pinned, task),
  ];
  const reworded = pinned.statements.filter(
    (old) => wordingOf(old) !== wordingOf(sameAs(old, task.statements)),
  );
  if (changes.length === 0 && reworded.length === 0) return null;

  const editedIssues = reworded.filter(
    (old) => old.kind === "issue" && sameAs(old, task.statements),
  );
  return {
    changes,
    isReworded: reworded.length > 0,
    editedIssues: editedIssues.map(({ label }) => label),
    isPullEdited: pullPartOf(pinned) !== pullPartOf(task),
  };
}

/** The task to judge by, and the pin to keep. Only a maintainer's change moves the pin. */
export function settleDrift(
  pinned: PinnedTask,
  task: Task,
  drift: TaskDrift,
  isByMaintainer: boolean,
) {
  const messages = drift.changes.map(({ message }) => message);
  if (isByMaintainer && !messages.some((message) => pinned.refused.includes(message))) {
    return { task, pin: pinTask(task) };
  }
  const { statements, declarations } = pinned;
  const notices =
    drift.changes.length === 0
      ? ["The task was reworded after Remit first saw it. The first wording counts."]
      : [];
  return {
    task: {
      ...task,
      statements,
      declarations,
      changes: drift.changes,
      notices: [...task.notices, ...notices],
    },
    pin: { ...pinned, refused: messages },
  };
}

type Stated = Pick<Task, "statements" | "declarations">;

function sameAs({ label }: TaskStatement, statements: TaskStatement[]): TaskStatement | undefined {
  return statements.find((statement) => statement.label === label);
}

function wordingOf(statement: TaskStatement | undefined): string {
  return JSON.stringify([statement?.title, statement?.text]);
}

function issuesOf({ statements }: Stated): string[] {
  return statements.filter(({ kind }) => kind === "issue").map(({ label }) => label);
}

function pullPartOf(stated: Stated): string {
  const prompt = wordingOf(stated.statements.find(({ kind }) => kind === "prompt"));
  const blocks = stated.declarations.filter(({ origin }) => origin === DESCRIPTION_LABEL);
  return JSON.stringify([
    issuesOf(stated).sort(),
    prompt,
    blocks.map(({ paths, forbid, may }) => [paths, forbid, may]),
  ]);
}

function swapOf(pinned: Stated, task: Stated): TaskChange[] {
  const [before, now] = [issuesOf(pinned), issuesOf(task)];
  const dropped = before.filter((label) => !now.includes(label));
  if (dropped.length === 0) return [];
  const added = now.filter((label) => !before.includes(label));
  const fate = added.length > 0 ? `was swapped for ${listOf(added)}` : "is no longer linked";
  const isBinding = pinned.declarations.some(
    ({ origin, authority }) => authority === "maintainer" && dropped.includes(origin),
  );
  return [{ message: `The task's issue ${listOf(dropped)} ${fate}.`, isBinding }];
}

function limitsOf(declarations: ScopeDeclaration[]) {
  const all = (key: "paths" | "forbid" | "may") =>
    unique(declarations.flatMap((one): string[] => one[key]));
  return { paths: all("paths"), forbid: all("forbid"), may: all("may") };
}

function wideningsOf(authority: Authority, pinned: Stated, task: Stated): TaskChange[] {
  // What a dropped issue took with it is told as the swap.
  const dropped = issuesOf(pinned).filter((label) => !issuesOf(task).includes(label));
  const before = limitsOf(
    pinned.declarations.filter(
      (one) => one.authority === authority && !dropped.includes(one.origin),
    ),
  );
  const now = limitsOf(
    task.declarations.filter((one) => one.authority === authority || authority === "self-declared"),
  );

  const isBounded = before.paths.length > 0;
  const gained = isBounded
    ? [
        ...now.paths.filter((glob) => !coversGlob(before.paths, glob)),
        ...now.may.filter((name) => !before.may.includes(name)),
      ]
    : [];
  const unbanned = before.forbid.filter((glob) => !coversGlob(now.forbid, glob));

  const ways = [
    ...(isBounded && now.paths.length === 0 ? ["no longer stands as it was declared"] : []),
    ...(gained.length > 0 ? [`now also allows ${listOf(gained.map(code))}`] : []),
    ...(unbanned.length > 0 ? [`no longer forbids ${listOf(unbanned.map(code))}`] : []),
  ];
  const whose = authority === "maintainer" ? "The maintainer's scope" : "The self-declared scope";
  return ways.length > 0
    ? [{ message: `${whose} ${listOf(ways)}.`, isBinding: authority === "maintainer" }]
    : [];
}
