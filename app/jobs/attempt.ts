import type { Logger } from "pino";
import type { GitHub, RepositoryName } from "../../github/client.js";
import type { LabelProblem } from "../../github/publish/labels.js";
import type { ReviewThreads } from "../review-threads.js";
import type { Service } from "../service.js";
import { findRepository } from "../store/installations.js";

/** One try at a job. */
export interface Attempt {
  service: Service;
  threads: ReviewThreads;
  log: Logger;
  /** Aborts when the lane's lock is lost or the process must stop. */
  signal: AbortSignal;
  /** If this one fails, the commit gets an incomplete check. */
  isLastTry: boolean;
}

/** A job's repository, under its present name, and a client that reaches it. */
export interface Place {
  installationId: number;
  repositoryId: number;
  repository: RepositoryName;
  github: GitHub;
}

/** The job is sound, but another worker holds something that it needs. */
export class BusyError extends Error {}

export async function placeOf(
  { service, signal }: Attempt,
  { repositoryId }: { repositoryId: number },
): Promise<Place> {
  const stored = await findRepository(service.db, repositoryId);
  if (!stored) throw new Error("The App has been removed from the repository.");
  const { installationId, name: repository } = stored;
  const github = await service.clients.forInstallation(installationId, signal);
  return { installationId, repositoryId, repository, github };
}

export function logLabelProblems(
  { log }: Attempt,
  { owner, repo }: RepositoryName,
  problems: LabelProblem[] = [],
): void {
  for (const { message } of problems) log.warn({ repository: `${owner}/${repo}` }, message);
}
