// For the Action, whose only memory is the pull request itself.
import { unique } from "../core/collections.js";
import { describeError } from "../core/errors.js";
import { permissionOf } from "../github/accounts.js";
import type { GitHub } from "../github/client.js";
import { ledgerIn, readConversation } from "../github/publish/conversation.js";
import { type PullRequest, readHead } from "../github/read/pull-request.js";
import {
  commandCommentOf,
  commandCommentsIn,
  commentedPullOf,
  idsOfThread,
} from "../github/triage/command-comments.js";
import { acknowledge } from "../github/triage/replies.js";
import type { Trigger } from "../github/triggers.js";
import { shownBefore } from "../report/ledger.js";
import { type CommandOutcome, outcomeOf } from "./commands.js";
import { failTrigger, handleTrigger, type Outcome } from "./handle-trigger.js";
import type { Publisher } from "./publish.js";
import { reviewPull } from "./review-pull.js";

/** Each stranger's command costs a request, so only so many are looked up. The earliest count. */
const MOST_PEOPLE = 30;

/** `outcomes` is filled with what came of each command that the review met. */
export async function handleWithoutStore(
  github: GitHub,
  trigger: Trigger,
  outcomes = new Map<string, CommandOutcome>(),
): Promise<Outcome | null> {
  const publisher: Publisher = {
    github,
    appId: null,
    async review(pull) {
      const standing = await readStandingCommands(github, pull);
      for (const [id, outcome] of standing) outcomes.set(id, outcome);
      const decisions = [...standing.values()].flatMap((outcome) => outcome.decisions);
      return reviewPull(github, pull, { isUnattended: true, memory: { decisions, pins: null } });
    },
  };
  try {
    return await handleTrigger(publisher, trigger);
  } catch (error) {
    // Nothing will try again, so a required check must not be left waiting.
    return failTrigger(publisher, trigger, `The review stopped: ${describeError(error)}`);
  }
}

/** Reviews even where the comment is no command: its run may have displaced one that was waiting. */
export async function handleCommentWithoutStore(
  github: GitHub,
  payload: unknown,
): Promise<Outcome | null> {
  const pull = commentedPullOf(payload);
  if (!pull) return null;

  const outcomes = new Map<string, CommandOutcome>();
  const trigger: Trigger = { ...pull, kind: "pull", head: await readHead(github, pull) };
  const outcome = await handleWithoutStore(github, trigger, outcomes);
  const comment = commandCommentOf(payload);
  const own = comment && outcomes.get(comment.id);
  if (own) await acknowledge(github, comment, own.refusal);
  return outcome;
}

/** The outcome of every command that stands on a pull request, by the id of its comment. */
async function readStandingCommands(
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
