import { setTimeout as pause } from "node:timers/promises";
import { workLane } from "./jobs/work-lane.js";
import type { Lock } from "./queue/queue.js";
import { ReviewThreads } from "./review-threads.js";
import type { Service } from "./service.js";
import { selectLanes } from "./store/jobs.js";

const LONGEST_POLL_MS = 250;
const SHORTEST_POLL_MS = 20;
const PAUSES_BETWEEN_SWEEPS = 15;

/** Takes lanes from the queue and works them, a few at a time, until it is stopped. */
export class Workers {
  /** Resolves once the first catch-up is stored. */
  readonly started: Promise<void>;
  private readonly threads: ReviewThreads;
  private readonly running = new Set<Promise<void>>();
  private readonly stopping = new AbortController();
  private readonly abandoning = new AbortController();
  private readonly loops: Promise<void>[];
  private wake: () => void = () => undefined;

  constructor(
    private readonly service: Service,
    workerUrl?: URL,
  ) {
    const { config, log } = service;
    const onError = (err: unknown) => log.error({ err }, "A worker thread failed");
    this.threads = new ReviewThreads(config, onError, workerUrl);
    service.arrivals.on("job", () => this.wake());
    this.loops = [this.dispatch()];
    this.started = Promise.all([
      this.repeat(PAUSES_BETWEEN_SWEEPS * config.pauseMs, () => this.sweep()),
      this.repeat(config.catchUpMinutes * 60_000, () => this.catchUp()),
    ]).then(() => undefined);
  }

  /** Lets running jobs finish. Any that outlast the drain stay stored for the next worker. */
  async stop(): Promise<void> {
    this.stopping.abort();
    this.wake();
    const deadline = setTimeout(
      () => this.abandoning.abort(new Error("The process is stopping.")),
      this.service.config.drainSeconds * 1000,
    );
    await Promise.all(this.loops);
    await Promise.all(this.running);
    clearTimeout(deadline);
    await this.threads.close();
  }

  private async dispatch(): Promise<void> {
    const { config, queue } = this.service;
    const pollMs = Math.max(SHORTEST_POLL_MS, Math.min(config.pauseMs, LONGEST_POLL_MS));
    while (!this.stopping.signal.aborted) {
      const woken = new AbortController();
      this.wake = () => woken.abort();
      const hasRoom = this.running.size < config.concurrency;
      const lock = hasRoom && (await queue.take().catch((error: unknown) => this.setBack(error)));
      if (lock) this.start(lock);
      else await rest(pollMs, woken.signal);
    }
  }

  private start(lock: Lock): void {
    const { service, threads } = this;
    const signal = AbortSignal.any([lock.lost, this.abandoning.signal]);
    const work = workLane({ service, threads, signal }, lock.name)
      .catch((error: unknown) => this.setBack(error))
      .then(() => lock.release())
      .catch((error: unknown) => this.setBack(error))
      .finally(() => {
        this.running.delete(work);
        this.wake();
      });
    this.running.add(work);
  }

  /** Finds lanes that nobody was told of, or whose worker died. */
  private async sweep(): Promise<void> {
    const { db, queue } = this.service;
    await queue.announce(await selectLanes(db).execute());
  }

  private async catchUp(): Promise<void> {
    await this.service.enqueue({ kind: "redeliver" });
    await this.service.enqueue({ kind: "catch-up" });
  }

  /** Resolves after the first run. */
  private repeat(everyMs: number, task: () => Promise<void>): Promise<void> {
    if (everyMs === 0) return Promise.resolve();
    const { signal } = this.stopping;
    const run = () => task().catch((error: unknown) => this.setBack(error));
    const first = run();
    this.loops.push(
      first.then(async () => {
        await rest(everyMs, signal);
        while (!signal.aborted) {
          await run();
          await rest(everyMs, signal);
        }
      }),
    );
    return first;
  }

  private async setBack(error: unknown): Promise<void> {
    this.service.log.error({ err: error }, "The store failed");
    await rest(this.service.config.pauseMs, this.stopping.signal);
  }
}

/** A pause that the signal cuts short. */
function rest(ms: number, signal: AbortSignal): Promise<void> {
  return pause(ms, undefined, { signal }).catch(() => undefined);
}
