import {
  authorise,
  type Decider,
  type Permission,
  shownOf,
} from "../../../core/triage/authorise.js";
import type { Request } from "../../../core/triage/decision.js";
import type { Pull, ReviewedPull } from "./records.js";

export function deciderOf({ author }: Pull, login: string, permission: Permission): Decider {
  return { login, permission, isAuthor: author?.toLowerCase() === login.toLowerCase() };
}

/** Why a button would be refused, so that the page can say so in its place. The click asks again. */
export function foreseeRefusal(pull: ReviewedPull, login: string, request: Request): string | null {
  const { isAdmin, canWrite } = pull.repository;
  const lesser = canWrite ? "write" : "read";
  const actor = deciderOf(pull, login, isAdmin ? "admin" : lesser);
  const answer = authorise(request, { shown: shownOf(pull.result), actor, source: "", at: "" });
  return "refusal" in answer ? answer.refusal : null;
}
