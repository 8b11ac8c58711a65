import { inBatches } from "../../core/collections.js";
import type { Annotation, CheckReport } from "../../report/check-run.js";
import { type GitHub, isRefusal, NO_RETRIES, type RepositoryName } from "../client.js";

const CHECK_NAME = "Remit";
export const RERUN_BUTTON = {
  label: "Review again",
  identifier: "rerun",
  description: "Review this commit again",
};

const ANNOTATIONS_PER_REQUEST = 50;
const ACTIONS_APP = "github-actions";

/** What a check speaks for. Events from forks name no pull request, so the check itself must. */
export interface CheckSubject {
  kind: "pulls" | "queue";
  numbers: number[];
}

export interface CheckPlace {
  repository: RepositoryName;
  sha: string;
  /** Null for the Action, whose checks belong to GitHub Actions and can have no button. */
  appId: number | null;
}

export interface PostedCheck {
  id: number;
  subject: CheckSubject;
  report: Record<"conclusion" | "title" | "summary", string | null>;
  annotationCount: number;
}

/** Remit's newest check on a commit. Another App's check of the same name is not Remit's. */
export async function readCheck(
  github: GitHub,
  { repository, sha, appId }: CheckPlace,
): Promise<PostedCheck | null> {
  const query = { ...repository, ref: sha, check_name: CHECK_NAME, per_page: 100 };
  const runs = await github.api.rest.checks.listForRef(query).then(
    ({ data }) => data.check_runs,
    (error: unknown) => {
      // A token that may not read checks may not write one either, which the caller will learn.
      if (isRefusal(error)) return [];
      throw error;
    },
  );
  const [newest] = runs
    .filter(({ app }) => (appId === null ? app?.slug === ACTIONS_APP : app?.id === appId))
    .sort((first, second) => second.id - first.id);
  const [, kind, numbers] = /^(pulls|queue):([\d,]*)$/.exec(newest?.external_id ?? "") ?? [];
  if (!newest || numbers === undefined) return null;

  const { title, summary, annotations_count } = newest.output;
  return {
    id: newest.id,
    subject: {
      kind: kind === "queue" ? "queue" : "pulls",
      numbers: numbers.split(",").filter(Boolean).map(Number),
    },
    report: { conclusion: newest.conclusion, title, summary },
    annotationCount: annotations_count,
  };
}

/**
 * Posts a check unless `standing` already says the same. Annotations can only be appended, so a
 * new result is a new run, and an interrupted one is resumed from GitHub's own count.
 */
export async function postCheck(
  github: GitHub,
  place: CheckPlace,
  { report, subject }: { report: CheckReport; subject: CheckSubject },
  standing: PostedCheck | null,
): Promise<void> {
  const { checks } = github.api.rest;
  const { conclusion, title, summary } = report;
  const target = { ...place.repository, ...NO_RETRIES };
  const outputWith = (annotations: Annotation[]) => ({
    title,
    summary,
    annotations: annotations.map(apiAnnotationOf),
  });

  let run = standing && saysTheSame(standing, report, subject) ? standing : null;
  if (!run) {
    const first = report.annotations.slice(0, ANNOTATIONS_PER_REQUEST);
    const { data } = await checks.create({
      ...target,
      name: CHECK_NAME,
      head_sha: place.sha,
      external_id: externalIdOf(subject),
      status: "completed",
      conclusion,
      output: outputWith(first),
      ...(place.appId !== null && { actions: [RERUN_BUTTON] }),
    });
    run = { id: data.id, subject, report, annotationCount: first.length };
  }
  for (const batch of inBatches(
    report.annotations.slice(run.annotationCount),
    ANNOTATIONS_PER_REQUEST,
  )) {
    await checks.update({ ...target, check_run_id: run.id, output: outputWith(batch) });
  }
}

function externalIdOf({ kind, numbers }: CheckSubject): string {
  return `${kind}:${numbers.join(",")}`;
}

function saysTheSame(standing: PostedCheck, report: CheckReport, subject: CheckSubject): boolean {
  return (
    externalIdOf(standing.subject) === externalIdOf(subject) &&
    standing.report.conclusion === report.conclusion &&
    standing.report.title === report.title &&
    standing.report.summary?.trim() === report.summary.trim()
  );
}

function apiAnnotationOf({ path, line, level, title, message }: Annotation) {
  return { path, start_line: line, end_line: line, annotation_level: level, title, message };
}
