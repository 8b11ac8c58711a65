import type { Revert } from "../../analysis/scope/reverts.js";
import { groupBy } from "../../core/collections.js";
import type { Flag } from "../../core/finding.js";
import { code, count, shortSha } from "../../core/prose.js";
import type { ChangeRule } from "../../core/rule.js";
import { silentRevertsOf } from "./drift.js";

export const silentRevert: ChangeRule = {
  id: "scope/silent-revert",
  title: "Recent commit undone without a word",
  level: "review",
  fix: "Restore that commit's lines from the base branch. If undoing it is meant, say so in the title or the description.",
  async checkChange(context) {
    const byCommit = groupBy(await silentRevertsOf(context), ({ commit }) => commit.sha);
    return [...byCommit.values()].flatMap((reverts) =>
      reverts.map((revert) => flagRevert(revert, reverts.length)),
    );
  },
};

function flagRevert(revert: Revert, files: number): Flag {
  const { edit, commit, removed, restored } = revert;
  const name = `${shortSha(commit.sha)} (${code(commit.subject)})`;
  const effects = [
    removed.length > 0 ? `removes ${count(removed.length, "line")} that the commit added` : [],
    restored.length > 0 ? `brings back ${count(restored.length, "line")} that it removed` : [],
  ];
  return {
    path: edit.path,
    ...placeOf(revert),
    message: `Undoes commit ${name} in ${code(edit.path)} without saying so: it ${effects.flat().join(" and ")}.`,
    content: JSON.stringify([removed, restored]),
    group: {
      key: `scope:revert:${commit.sha}`,
      message: `Undoes commit ${name} in ${count(files, "file")} without saying so.`,
    },
  };
}

/** The first line that comes back, or else the first that goes. */
function placeOf({ edit, removed, restored }: Revert): Pick<Flag, "line" | "side"> {
  const isRestored = restored.length > 0;
  const texts = new Set(isRestored ? restored : removed);
  const document = isRestored ? edit.after : edit.before;
  const changed = isRestored ? edit.lines().added : edit.lines().removed;
  const line = changed.find((number) => texts.has(document?.line(number).trim() ?? ""));
  return { line: line ?? null, side: isRestored ? "head" : "base" };
}
