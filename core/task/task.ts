import type { Change } from "../change.js";
import { describeSize, LIMITS } from "../limits.js";
import { withUnixLineEndings } from "../prose.js";
import type { Unread } from "../result.js";
import { readScopeBlocks, type ScopeDeclaration } from "../scope/declarations.js";
import { splitDescription } from "./description.js";

/** One statement of what was asked for. */
export interface TaskStatement {
  kind: "issue" | "file" | "prompt";
  /** How reports name it: `#812`, a file's name. */
  label: string;
  title: string | null;
  text: string;
  author: string | null;
  /** Its scope blocks were written by a maintainer who is not the change's own author. */
  byMaintainer: boolean;
}

/** A swap or widening of the task since it was pinned. */
export interface TaskChange {
  message: string;
  /** A maintainer's scope is at stake. */
  isBinding: boolean;
}

export interface Task {
  title: string;
  /** The most independent first: issues and files, then a prompt that the agent embedded. */
  statements: TaskStatement[];
  /** The author's own account of the change, without the prompt or what review bots added. */
  description: string;
  declarations: ScopeDeclaration[];
  changes: TaskChange[];
  gaps: Unread[];
  notices: string[];
}

/** What was stated outside the change: in linked issues, a file or flags. */
export type Stated = Partial<Pick<Task, "statements" | "declarations" | "gaps" | "notices">>;

export interface TaskSummary {
  title: string;
  sources: Pick<TaskStatement, "kind" | "label" | "title" | "author">[];
}

export const DESCRIPTION_LABEL = "the description";

/** Joins what was stated elsewhere with what the change itself carries. */
export function buildTask(
  change: Pick<Change, "title" | "description">,
  stated: Stated = {},
): Task {
  const gaps = [...(stated.gaps ?? [])];
  const bounded = (label: string, text: string) => {
    if (text.length <= LIMITS.proseCharacters) return withUnixLineEndings(text);
    const limit = describeSize(LIMITS.proseCharacters);
    gaps.push({ path: label, reason: `It is over the ${limit} limit for a task or description.` });
    return "";
  };

  const title = bounded("the title", change.title).trim();
  const statements = (stated.statements ?? []).map((one) => ({
    ...one,
    text: bounded(one.label, one.text),
  }));
  const { account, prompt } = splitDescription(bounded(DESCRIPTION_LABEL, change.description));
  if (prompt) {
    const label = "the original prompt";
    statements.push({ kind: "prompt", label, ...prompt, author: null, byMaintainer: false });
  }

  const blocks = readScopeBlocks([
    ...statements,
    { label: DESCRIPTION_LABEL, text: account, byMaintainer: false },
  ]);
  return {
    title,
    statements,
    description: account,
    declarations: [...(stated.declarations ?? []), ...blocks.declarations],
    changes: [],
    gaps: [...gaps, ...blocks.gaps],
    notices: [...(stated.notices ?? []), ...blocks.notices],
  };
}

export function summariseTask({ title, statements }: Task): TaskSummary {
  const sources = statements.map(({ kind, label, title, author }) => ({
    kind,
    label,
    title,
    author,
  }));
  return { title, sources };
}
