// Runs the built App as real processes against the stand-in, under faults, and audits the outcome.
import { Command, InvalidArgumentError, Option } from "commander";
import { type Plan, run } from "./run.js";

const STORES: Plan["store"][] = ["sqlite", "postgres"];
const MOST_EXAMPLES = 10;

function count(text: string): number {
  if (/^\d{1,5}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number below 100000.");
}

function latencyOf(samples: number[]): string {
  const sorted = samples.toSorted((first, second) => first - second);
  const at = (share: number) => (sorted[Math.floor(share * sorted.length)] ?? NaN).toFixed(0);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms (${sorted.length} answers)`;
}

const options = new Command("npm run bench:faults --")
  .addOption(new Option("--store <store>", "one store alone").choices(STORES))
  .option("--deliveries <count>", "webhooks", count, 1000)
  .option("--pulls <count>", "pull requests (default: one in 5 deliveries)", count)
  .option("--kills <count>", "times that a process is killed (default: one in 100)", count)
  .option("--seed <text>", "chooses the events and faults", "1")
  .parse()
  .opts<Pick<Plan, "deliveries" | "seed"> & Partial<Plan>>();
const { deliveries, pulls = deliveries / 5, kills = Math.floor(deliveries / 100) } = options;

for (const store of options.store ? [options.store] : STORES) {
  const outcome = await run({ ...options, pulls, kills, store });
  const { found, seconds } = outcome;
  const rate = (amount: number) => (amount / seconds).toFixed(1);
  console.log(`${store}: ${options.deliveries} deliveries over ${outcome.pulls} pull requests
  deliveries        ${outcome.duplicates} duplicated, ${outcome.reordered} held back, ${outcome.refused} unanswered
  events            ${outcome.reviewEvents} approvals and dismissals, ${outcome.commands} commands, ${outcome.merges} merges
  archives          ${outcome.archives} asked for, ${outcome.archiveErrors} server errors, ${outcome.archivesCut} cut short
  faults            ${outcome.serverErrors} server errors, ${outcome.timeouts} writes that timed out, ${outcome.rateLimits} rate limits, ${outcome.kills} kills
  wrong checks      ${found.wrongChecks.length} of ${outcome.pulls - outcome.merges}
  doubled comments  ${found.doubledComments.length}
  lost decisions    ${found.lostDecisions.length} of ${outcome.commands}
  wrong records     ${found.wrongRecords.length} of ${outcome.merges}
  SIGTERM           ${outcome.didDrain ? "every process drained" : "a process did not drain"}
  throughput        ${rate(options.deliveries)} deliveries and ${rate(outcome.reviews)} reviews a second, over ${seconds.toFixed(0)} s with restarts
  webhooks, idle    ${latencyOf(outcome.idle)}
  webhooks, loaded  ${latencyOf(outcome.underLoad)}`);

  const problems = Object.values(found).flat();
  for (const problem of problems.slice(0, MOST_EXAMPLES)) console.log(`  ! ${problem}`);
  if (problems.length > 0 || !outcome.didDrain) process.exitCode = 1;
}
