import { RemitError } from "../core/errors.js";
import type { GitHub } from "../github/client.js";
import { mergeGroupTrigger, pullTrigger } from "../github/triggers.js";
import type { Outcome } from "../pipeline/handle-trigger.js";
import { handleCommentWithoutStore, handleWithoutStore } from "../pipeline/without-store.js";
import type { WorkflowEvent } from "./inputs.js";

/** Null where the event gives nothing to review. */
export function handleEvent(
  github: GitHub,
  { name, payload }: WorkflowEvent,
): Promise<Outcome | null> {
  switch (name) {
    case "pull_request":
    case "pull_request_target":
      return handleWithoutStore(github, pullTrigger(payload));
    case "merge_group":
      return handleWithoutStore(github, mergeGroupTrigger(payload));
    case "issue_comment":
    case "pull_request_review_comment":
      return handleCommentWithoutStore(github, payload);
    default:
      throw new RemitError(
        `Remit has nothing to review on the ${name} event.`,
        "Run it on pull_request and merge_group, and for commands on issue_comment and pull_request_review_comment.",
      );
  }
}
