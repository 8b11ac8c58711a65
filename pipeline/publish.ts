import type { ReviewResult } from "../core/result.js";
import type { GitHub } from "../github/client.js";
import {
  type CheckPlace,
  type CheckSubject,
  postCheck,
  type PostedCheck,
  readCheck,
} from "../github/publish/check-runs.js";
import { applyComments } from "../github/publish/comments.js";
import { type Conversation, readConversation } from "../github/publish/conversation.js";
import { applyLabels, type LabelProblem } from "../github/publish/labels.js";
import { planComments } from "../github/publish/plan-comments.js";
import { reconcile } from "../github/publish/reconcile.js";
import { isFromFork, type PullRequest, readPullRequest } from "../github/read/pull-request.js";
import { byStrictness, type CheckReport, renderCheck } from "../report/check-run.js";
import type { PullReview } from "./review-pull.js";

/** Who is writing: an App's installation, or the Action. */
export interface Publisher {
  github: GitHub;
  appId: number | null;
  /** `reviewPull`, with what this entry point remembers of the pull request and wherever it runs. */
  review: (pull: PullRequest) => Promise<PullReview>;
  /** The caller tries again later, so a failure is thrown and not posted as an incomplete check. */
  willRetry?: boolean;
}

/** "read-only" where the token was refused the check or a comment. "superseded" where the head has moved on. */
export type Publication = "posted" | "read-only" | "superseded";

export interface Published {
  publication: Publication;
  labelProblems: LabelProblem[];
}

export interface PublishOptions {
  /** Someone asked for a rerun, and GitHub waits for a new check even if it says the same. */
  isRerun: boolean;
}

/** Brings a pull request's check, comments and labels in line with its review, unless its head has moved. */
export async function publishReview(
  publisher: Publisher,
  review: PullReview,
  options: PublishOptions,
): Promise<Published> {
  const { github, appId } = publisher;
  const { pull, result } = review;
  const place = { repository: pull.repository, sha: pull.head, appId };
  const standing = await readCheck(github, place);
  const check = await checkForSharedHead(publisher, review, standing);

  const conversation = await readConversation(github, pull);
  if (conversation.head !== pull.head) return { publication: "superseded", labelProblems: [] };

  const isChecked = await publishCheck(github, place, check, { ...options, standing });
  // Before the comments, so that the summary can say why a label is missing.
  const labelProblems = await applyLabels(github, pull, result, conversation.labels);
  const isCommented = await publishComments(publisher, review, conversation, labelProblems);
  return { publication: isChecked && isCommented ? "posted" : "read-only", labelProblems };
}

/** A check alone, for a commit that has no conversation of its own. */
export async function publishResult(
  { github, appId }: Pick<Publisher, "github" | "appId">,
  {
    repository,
    result,
    sha,
    subject,
  }: Omit<CheckPlace, "appId"> & { result: ReviewResult; subject: CheckSubject },
  options: PublishOptions,
): Promise<Publication> {
  const place = { repository, sha, appId };
  const standing = await readCheck(github, place);
  const check = besideOthers(
    { subject, report: { ...renderCheck(result), annotations: [] } },
    standing,
  );
  return (await publishCheck(github, place, check, { ...options, standing }))
    ? "posted"
    : "read-only";
}

interface PlannedCheck {
  report: CheckReport;
  subject: CheckSubject;
}

/** One pull request's failed review must not open the gate for another with the same head. */
function besideOthers(
  { subject, report }: PlannedCheck,
  standing: PostedCheck | null,
): PlannedCheck {
  const others =
    standing?.subject.numbers.filter((number) => !subject.numbers.includes(number)) ?? [];
  if (subject.kind !== "pulls" || others.length === 0) return { subject, report };
  const numbers = [...subject.numbers, ...others].sort((first, second) => first - second);
  const conclusion = standing?.report.conclusion === "failure" ? "failure" : report.conclusion;
  return { subject: { ...subject, numbers }, report: { ...report, conclusion } };
}

function publishCheck(
  github: GitHub,
  place: CheckPlace,
  check: PlannedCheck,
  { standing, isRerun }: PublishOptions & { standing: PostedCheck | null },
): Promise<boolean> {
  return reconcile(github, async (isRetry) => {
    const current = isRetry ? await readCheck(github, place) : standing;
    await postCheck(github, place, check, isRerun && current?.id === standing?.id ? null : current);
  });
}

function publishComments(
  { github, appId }: Publisher,
  { pull, result, listed }: PullReview,
  first: Conversation,
  labelProblems: LabelProblem[],
): Promise<boolean> {
  const facts = {
    result,
    listed,
    pullUrl: pull.url,
    areRepliesReadOnly: appId === null && isFromFork(pull),
    footnotes: labelProblems.filter(({ isRefused }) => isRefused).map(({ message }) => message),
  };
  return reconcile(github, async (isRetry) => {
    const conversation = isRetry ? await readConversation(github, pull) : first;
    if (conversation.head !== pull.head) return;
    await applyComments(github, pull, pull.head, planComments(facts, conversation));
  });
}

/** A check belongs to a commit. Where several pull requests share one, it shows the strictest result. */
async function checkForSharedHead(
  publisher: Publisher,
  review: PullReview,
  standing: PostedCheck | null,
): Promise<PlannedCheck> {
  const { repository, number, head } = review.pull;
  const reviews = [review];
  for (const other of standing?.subject.numbers.filter((known) => known !== number) ?? []) {
    const pull = await readPullRequest(publisher.github, { repository, number: other });
    if (pull.isOpen && pull.head === head) reviews.push(await publisher.review(pull));
  }

  reviews.sort((first, second) => first.pull.number - second.pull.number);
  const [strictest = review] = reviews.toSorted((first, second) =>
    byStrictness(first.result, second.result),
  );
  const report = renderCheck(strictest.result);
  const title = reviews.length > 1 ? `#${strictest.pull.number}: ${report.title}` : report.title;
  return {
    report: { ...report, title },
    subject: { kind: "pulls", numbers: reviews.map(({ pull }) => pull.number) },
  };
}
