import { listFailedDeliveries, redeliver } from "../../github/deliveries.js";
import { listInstallations, listInstalledRepositories } from "../../github/installations.js";
import { listOpenPulls } from "../../github/pull-status.js";
import {
  deleteInstallation,
  deleteRepository,
  listInstallationIds,
  listRepositoryIds,
  saveInstallation,
  saveRepository,
} from "../store/installations.js";
import type { JobOf } from "../store/job.js";
import { readNote, writeNote } from "../store/notes.js";
import { listOpenHeads, savePull } from "../store/pulls.js";
import { timeOf } from "../store/schema.js";
import { type Attempt, placeOf } from "./attempt.js";

/** GitHub lists a delivery some time after it was made. */
const DELIVERY_OVERLAP_MS = 15 * 60_000;

export async function catchUp(attempt: Attempt): Promise<void> {
  const { service } = attempt;
  await service.db.deleteFrom("sessions").where("expires_at", "<", timeOf()).execute();
  for (const { id, isSuspended } of await syncInstallations(attempt)) {
    if (!isSuspended) await service.enqueue({ kind: "sync-installation", installationId: id });
  }
}

export async function syncInstallation(attempt: Attempt, job: JobOf<"sync-installation">) {
  const { installationId } = job;
  for (const { id } of await syncRepositories(attempt, installationId)) {
    await attempt.service.enqueue({ kind: "sync-repository", installationId, repositoryId: id });
  }
}

/** Asks for a review of each head that has no result, and a look at each that has closed unseen. */
export async function syncRepository(attempt: Attempt, job: JobOf<"sync-repository">) {
  const { service } = attempt;
  const { github, repository, installationId, repositoryId } = await placeOf(attempt, job);
  const stored = await listOpenHeads(service.db, repositoryId);
  const published = new Map(stored.map(({ number, publishedHead }) => [number, publishedHead]));
  const open = await listOpenPulls(github, repository);

  const due = new Set(published.keys());
  await service.transact(async (db, enqueue) => {
    for (const status of open) {
      const isCurrent = published.get(status.number) === status.head;
      if (isCurrent) due.delete(status.number);
      else due.add(status.number);
      if (!isCurrent) await savePull(db, repositoryId, status, "event");
    }
    for (const number of due) {
      await enqueue({ kind: "review", cause: "head", installationId, repositoryId, number });
    }
  });
}

/** GitHub never sends a webhook again unasked, and a missed command shows in no head. */
export async function redeliverMissed({ service, signal, log }: Attempt): Promise<void> {
  const { db, clients } = service;
  const app = await clients.forApp(signal);
  const checkedAt = await readNote(db, "deliveries-checked-at");
  const since = checkedAt === null ? 0 : Date.parse(checkedAt) - DELIVERY_OVERLAP_MS;
  const now = timeOf();

  const failed = await listFailedDeliveries(app, since);
  for (const id of failed) await redeliver(app, id);
  await writeNote(db, "deliveries-checked-at", now);
  if (failed.length > 0) log.info({ count: failed.length }, "Asked for missed webhooks again");
}

/** Deletes what is stored of an installation or its repositories, if the App has left them. */
export async function forgetIfRemoved(attempt: Attempt, installationId: number): Promise<void> {
  const installations = await syncInstallations(attempt);
  if (installations.some(({ id }) => id === installationId)) {
    await syncRepositories(attempt, installationId);
  }
}

async function syncInstallations({ service: { db, clients }, signal }: Attempt) {
  const app = await clients.forApp(signal);
  const { listed, gone } = await compare(await listInstallationIds(db), () =>
    listInstallations(app),
  );
  for (const id of gone) await deleteInstallation(db, id);
  for (const installation of listed) await saveInstallation(db, installation);
  return listed;
}

async function syncRepositories({ service, signal }: Attempt, installationId: number) {
  const { db, clients } = service;
  clients.forgetToken(installationId);
  const github = await clients.forInstallation(installationId, signal);
  const { listed, gone } = await compare(await listRepositoryIds(db, installationId), () =>
    listInstalledRepositories(github),
  );
  for (const id of gone) await deleteRepository(db, { id, installationId });
  for (const repository of listed) await saveRepository(db, { ...repository, installationId });
  return listed;
}

/** A list that changes between its pages can skip an entry, so only one missing twice is gone. */
async function compare<Item extends { id: number }>(stored: number[], list: () => Promise<Item[]>) {
  const missingFrom = (items: Item[], ids: number[]) => {
    const present = new Set(items.map(({ id }) => id));
    return ids.filter((id) => !present.has(id));
  };
  const listed = await list();
  const missing = missingFrom(listed, stored);
  return { listed, gone: missing.length === 0 ? [] : missingFrom(await list(), missing) };
}
