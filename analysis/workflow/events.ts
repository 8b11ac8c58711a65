import type { Trigger, Workflow } from "./model.js";

/** An outsider can set these off, and the run still has the repository's secrets and token. */
const PRIVILEGED_EVENTS = new Set([
  "pull_request_target",
  // On a pull request that is not from a fork, whoever reviews it.
  "pull_request_review",
  "pull_request_review_comment",
  "workflow_run",
  "issues",
  "issue_comment",
  "discussion",
  "discussion_comment",
  "commit_comment",
  "fork",
  "gollum",
]);

export function privilegedTriggers(workflow: Workflow): Trigger[] {
  return workflow.triggers.filter(({ event }) => PRIVILEGED_EVENTS.has(event));
}

/** An action or a reusable workflow runs on whatever event its caller has. */
export function isCallable({ kind, triggers }: Workflow): boolean {
  return kind === "action" || triggers.some(({ event }) => event === "workflow_call");
}

/** Text in an event that its sender chooses. */
export interface EventText {
  path: string;
  /** In plain words, such as "the issue's title". */
  meaning: string;
  /** Matches the names of the events that carry it. */
  events: RegExp;
}

const PULL = /^pull_request/;
const ANY = /^/;
const COMMIT_FIELDS = [
  "message",
  "author.name",
  "author.email",
  "committer.name",
  "committer.email",
];
const inCommit = (commit: string) => COMMIT_FIELDS.map((field) => `${commit}.${field}`);

/** Paths under `github.event`. */
const EVENT_FIELDS: [meaning: string, events: RegExp, paths: string[]][] = [
  ["the issue's title", /^issue/, ["issue.title"]],
  ["the issue's text", /^issue/, ["issue.body"]],
  ["the pull request's title", PULL, ["pull_request.title"]],
  ["the pull request's description", PULL, ["pull_request.body"]],
  ["the pull request's branch name", PULL, ["pull_request.head.ref", "pull_request.head.label"]],
  [
    "text from the fork's settings",
    PULL,
    ["default_branch", "description", "homepage"].map((field) => `pull_request.head.repo.${field}`),
  ],
  ["the comment's text", /_comment$/, ["comment.body", "comment.path", "comment.diff_hunk"]],
  ["the review's text", /^pull_request_review/, ["review.body", "review_comment.body"]],
  ["the discussion's title", /^discussion/, ["discussion.title"]],
  ["the discussion's text", /^discussion/, ["discussion.body", "answer.body"]],
  [
    "text from before an edit",
    /^(issue|pull|discussion)/,
    ["changes.title.from", "changes.body.from"],
  ],
  ["text from a commit", /^push$/, [...inCommit("head_commit"), ...inCommit("commits.*")]],
  ["text from a commit", /^merge_group$/, inCommit("merge_group.head_commit")],
  ["text from a commit", /^workflow_run$/, inCommit("workflow_run.head_commit")],
  [
    "the triggering run's branch name",
    /^workflow_run$/,
    ["workflow_run.head_branch", "workflow_run.pull_requests.*.head.ref"],
  ],
  ["the triggering run's title", /^workflow_run$/, ["workflow_run.display_title"]],
  ["text from the fork's settings", /^workflow_run$/, ["workflow_run.head_repository.description"]],
  ["text from the fork's settings", /^fork$/, ["forkee.description", "forkee.homepage"]],
  ["a branch name", /^check_/, ["check_suite.head_branch", "check_run.check_suite.head_branch"]],
  ["a wiki page's name", /^gollum$/, ["pages.*.page_name", "pages.*.title"]],
];

const EVENT_TEXTS: EventText[] = [
  { path: "github.head_ref", meaning: "the pull request's branch name", events: PULL },
  ...EVENT_FIELDS.flatMap(([meaning, events, paths]) =>
    paths.map((path) => ({ path: `github.event.${path}`, meaning, events })),
  ),
];

/** The sender's text at or under a path, since `toJSON(github.event)` holds all of it. */
export function eventTextAt(path: string): EventText | undefined {
  const exact = EVENT_TEXTS.find((text) => path === text.path || path.startsWith(`${text.path}.`));
  if (exact) return exact;
  const inner = EVENT_TEXTS.filter((text) => text.path.startsWith(`${path}.`));
  const [first] = inner;
  if (!first) return undefined;
  const events = inner.every((text) => text.events === first.events) ? first.events : ANY;
  return { path, meaning: "the event with its titles and messages", events };
}

/** False where none of the workflow's events has this text, so that it is always empty. */
export function isCarried(workflow: Workflow, { events }: EventText): boolean {
  return isCallable(workflow) || workflow.triggers.some(({ event }) => events.test(event));
}
