import { type Claim, findUnmetClaims } from "../../analysis/scope/claims.js";
import type { Flag } from "../../core/finding.js";
import { code } from "../../core/prose.js";
import type { ChangeRule, RuleContext } from "../../core/rule.js";
import { surveyOf } from "./drift.js";

/** How GitHub lists the commits that it squashed into one. */
const SQUASHED_SUBJECT = /\n\n\* /;

export const unmetClaim: ChangeRule = {
  id: "scope/unmet-claim",
  title: "Description claims what the diff does not hold",
  level: "warn",
  fix: "Push the missing work, or correct the description.",
  async checkChange(context) {
    const { files, gaps } = context.change;
    const [firstFile] = files;
    // What is claimed may be in the part of the change that could not be listed.
    if (!firstFile || gaps.length > 0) return [];
    const { source, text } = accountOf(context);
    const { edits } = await surveyOf(context);
    return findUnmetClaims(text, edits).map((claim): Flag => ({
      path: claim.kind === "path" ? claim.name : firstFile.path,
      line: null,
      message: `The ${source} says ${code(claim.sentence.replaceAll("`", ""))}, but ${lackOf(claim)}.`,
      content: `${claim.kind} ${claim.name}`,
    }));
  },
};

/** Of several commits, one may tell of work that a later one took back. A lone commit cannot. */
function accountOf({ task, change }: RuleContext): { source: string; text: string } {
  const [commit, another] = change.commits;
  const isLone = commit && !another && !SQUASHED_SUBJECT.test(commit.message);
  return task.description === "" && isLone
    ? { source: "commit message", text: commit.message }
    : { source: "description", text: task.description };
}

function lackOf({ kind, name }: Claim): string {
  if (kind === "tests") return "the change adds to no test";
  return kind === "path"
    ? `the change does not touch ${code(name)}`
    : `no changed line is in ${code(name)} or mentions it`;
}
