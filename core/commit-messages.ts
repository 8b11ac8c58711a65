import type { Commit } from "./change.js";
import { describeSize, LIMITS } from "./limits.js";
import { count } from "./prose.js";
import { ReadAllowance } from "./read-allowance.js";
import { type Unread, WHOLE_CHANGE } from "./result.js";

/** Enough for a subject. */
const KEPT_CHARACTERS = 200;

/** Cuts the messages that are past a limit. That leaves a gap, as the rest may hold an agent's mark. */
export function withinMessageLimits(all: Commit[]): { commits: Commit[]; gaps: Unread[] } {
  const limits = LIMITS.commitMessages;
  const admitted = new ReadAllowance(limits).admit(all, ({ message }) => message.length);
  if (admitted.size === all.length) return { commits: all, gaps: [] };

  const commits = all.map((commit) =>
    admitted.has(commit)
      ? commit
      : { ...commit, message: commit.message.slice(0, KEPT_CHARACTERS) },
  );
  const cut = count(all.length - admitted.size, "commit message");
  const reason = `Only the start of ${cut} was read: the limit is ${describeSize(limits.file)} for one, and ${describeSize(limits.inLargeFiles)} for all long ones. Shorten them.`;
  return { commits, gaps: [{ path: WHOLE_CHANGE, reason }] };
}
