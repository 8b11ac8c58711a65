import { Counter, Gauge, Histogram, Registry } from "prom-client";
import { measureBacklog } from "./store/jobs.js";
import type { Database } from "./store/schema.js";

export type Metrics = ReturnType<typeof createMetrics>;

const SHORT_SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];
const LONG_SECONDS = [0.5, 1, 2.5, 5, 10, 30, 60, 120, 300];

/** No label names an account or a repository. */
export function createMetrics(db: Database) {
  const registry = new Registry();
  const named = (name: string, help: string) => ({
    name: `remit_${name}`,
    help,
    registers: [registry],
  });

  new Gauge({
    ...named("jobs_waiting", "Jobs that are stored and not yet done, across all processes."),
    async collect() {
      this.set((await measureBacklog(db)).count);
    },
  });
  new Gauge({
    ...named("oldest_job_seconds", "The age of the oldest job that is not yet done."),
    async collect() {
      const { oldest } = await measureBacklog(db);
      this.set(oldest === null ? 0 : (Date.now() - Date.parse(oldest)) / 1000);
    },
  });
  new Gauge({
    ...named("resident_memory_bytes", "This process's memory, with its worker threads."),
    collect() {
      this.set(process.memoryUsage.rss());
    },
  });

  return {
    registry,
    webhooks: new Histogram({
      ...named("webhook_seconds", "Time to answer a webhook, by HTTP status."),
      labelNames: ["status"],
      buckets: SHORT_SECONDS,
    }),
    jobs: new Histogram({
      ...named("job_seconds", "Time spent on one attempt at a job, by how it ended."),
      labelNames: ["kind", "ending"],
      buckets: LONG_SECONDS,
    }),
    reviews: new Counter({
      ...named("reviews_total", "Finished reviews."),
      labelNames: ["verdict", "complete"],
    }),
  };
}
