import {
  type Authorisation,
  authorise,
  canWrite,
  NEEDS_WRITE,
  type Occasion,
  type Permission,
} from "../core/triage/authorise.js";
import { parseCommands } from "../core/triage/commands.js";
import type { Decision, Request, Shown } from "../core/triage/decision.js";
import { findSecrets } from "../analysis/secrets/scan.js";
import { permissionOf } from "../github/accounts.js";
import type { GitHub } from "../github/client.js";
import { readConversation } from "../github/publish/conversation.js";
import { type CommandComment, idsOfThread } from "../github/triage/command-comments.js";

export { type CommandComment, commandCommentOf } from "../github/triage/command-comments.js";
export { acknowledge } from "../github/triage/replies.js";

/** A comment counts whole or not at all, so that its one reaction or reply tells the truth. */
export interface CommandOutcome {
  decisions: Decision[];
  /** For `acknowledge`. Null where the comment is carried out, and the pull request is due a review. */
  refusal: string | null;
}

export interface CommandFacts {
  /** What Remit had shown when the comment was written. Null if it had shown nothing yet. */
  shown: Shown | null;
  permission: Permission;
  threadIds: string[];
}

/** Authorises the commands of one comment. It writes nothing. */
export async function decideOnComment(
  github: GitHub,
  comment: CommandComment,
  shown: Shown | null,
): Promise<CommandOutcome> {
  const [permission, conversation] = await Promise.all([
    permissionOf(github, comment.repository, comment.author),
    comment.threadId === null ? null : readConversation(github, comment),
  ]);
  const threadIds = conversation ? idsOfThread(conversation, comment.threadId) : [];
  return outcomeOf(comment, { shown, permission, threadIds });
}

export async function outcomeOf(
  comment: CommandComment,
  { shown, permission, threadIds }: CommandFacts,
): Promise<CommandOutcome> {
  const refuse = (refusal: string) => ({ decisions: [], refusal });
  if (!canWrite(permission)) return refuse(NEEDS_WRITE);

  // A thread may have gained findings since the comment was written. Those are not meant.
  const shownIds = threadIds.filter((id) =>
    shown?.findings.some(({ digest }) => digest.startsWith(id)),
  );
  const actor = { login: comment.author, permission, isAuthor: comment.isByPullAuthor };
  const decisions: Decision[] = [];
  const commands = parseCommands(comment.body, shownIds);
  for (const [index, command] of commands.entries()) {
    if (command.kind === "recheck") continue;
    if (command.kind === "mistake") return refuse(command.help);
    const isLapsed = command.kind === "override" && shown?.head === "";
    // The Action reads old comments again. A push ends their override, and not their other commands.
    if (isLapsed && commands.length > 1) continue;
    if (!shown || isLapsed)
      return refuse(
        "Remit had reported nothing on the current commit when you asked. Ask again once it has.",
      );

    const answer = await authoriseRequest(command, {
      shown,
      actor,
      source: `comment:${comment.id}:${index}`,
      at: comment.createdAt,
    });
    if ("refusal" in answer) return refuse(answer.refusal);
    decisions.push(answer.decision);
  }
  return { decisions, refusal: null };
}

/** For commands and buttons alike. A reason or glob goes on the record, so it may hold no secret. */
export async function authoriseRequest(
  request: Request,
  occasion: Occasion,
): Promise<Authorisation> {
  const texts = { reason: request.reason, glob: "glob" in request ? request.glob : "" };
  for (const [name, text] of Object.entries(texts)) {
    if ((await findSecrets(text)).length === 0) continue;
    return {
      refusal: `The ${name} looks as if it holds a secret. Revoke it, and ask again without it.`,
    };
  }
  return authorise(request, occasion);
}
