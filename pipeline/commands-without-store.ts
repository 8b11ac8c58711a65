// For the Action, whose only memory is the pull request itself.
import { unique } from "../core/collections.js";
import { permissionOf } from "../github/accounts.js";
import type { GitHub } from "../github/client.js";
import { ledgerIn, readConversation } from "../github/publish/conversation.js";
import type { PullRequest } from "../github/read/pull-request.js";
import { commandCommentsIn, idsOfThread } from "../github/triage/command-comments.js";
import { shownBefore } from "../report/ledger.js";
import { type CommandOutcome, outcomeOf } from "./commands.js";

/** Each stranger's command costs a request, so only so many are looked up. The earliest count. */
const MOST_PEOPLE = 30;

/** The outcome of every command that stands on a pull request, by the id of its comment. */
export async function readStandingCommands(
  github: GitHub,
  pull: PullRequest,
): Promise<Map<string, CommandOutcome>> {
  const conversation = await readConversation(github, pull);
  const ledger = ledgerIn(conversation);
  const comments = commandCommentsIn(conversation, pull);

  const people = unique(comments.map(({ author }) => author)).slice(0, MOST_PEOPLE);
  const lookUps = people.map(
    async (login) => [login, await permissionOf(github, pull.repository, login)] as const,
  );
  const permissions = new Map(await Promise.all(lookUps));

  const outcomes = comments.map(async (comment) => {
    const outcome = await outcomeOf(comment, {
      shown: ledger && shownBefore(ledger, comment.createdAt),
      permission: permissions.get(comment.author) ?? "none",
      threadIds: idsOfThread(conversation, comment.threadId),
    });
    return [comment.id, outcome] as const;
  });
  return new Map(await Promise.all(outcomes));
}
