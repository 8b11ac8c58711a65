// Measures the built command, and prints each figure beside its target.
import { Argument, Command, InvalidArgumentError } from "commander";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, loadavg, tmpdir, totalmem } from "node:os";
import { join } from "node:path";
import { RemitError } from "../core/errors.js";
import { ACCURACY } from "./accuracy/index.js";
import { Clones } from "./clones.js";
import { growth, size } from "./speed/growth.js";
import { linter } from "./speed/linter.js";
import { queue } from "./speed/queue.js";
import { requests } from "./speed/requests.js";
import { secondPush } from "./speed/second-push.js";
import { start } from "./speed/start.js";
import type { Figure, Setting } from "./suite.js";

const SUITES = {
  ...ACCURACY,
  start,
  linter,
  "second-push": secondPush,
  growth,
  size,
  requests,
  queue,
};
type Name = keyof typeof SUITES;
const NAMES = Object.keys(SUITES) as Name[];

const command = new Command("npm run bench --")
  .addArgument(
    new Argument(
      "[suite...]",
      "all, if none is named; accuracy names every suite of that kind",
    ).choices(["accuracy", ...NAMES]),
  )
  .option("--clones <dir>", "the repositories that bench/data/README.md describes")
  .option("--every <n>", "take every nth row, for a quick look", wholeNumber, 1)
  .option("--details", "list the rows behind the figures")
  .addHelpText("after", "\nExit status: 0 every target met, 1 some short, 2 could not run.")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse();
const flags = command.opts<{ clones?: string; every: number; details?: boolean }>();

function wholeNumber(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number above 0.");
}

function describeMachine(): string {
  const hardware = `${availableParallelism()} cores of ${cpus()[0]?.model ?? "an unknown processor"}`;
  const memory = `${(totalmem() / 2 ** 30).toFixed()} GB`;
  const load = `load ${loadavg()[0]?.toFixed(1) ?? "unknown"}`;
  return `${hardware}, ${memory}, ${process.platform} ${process.arch}, Node ${process.version}, ${load}`;
}

function isMet({ value, atLeast, atMost }: Figure): boolean {
  return (atLeast === undefined || value >= atLeast) && (atMost === undefined || value <= atMost);
}

function describeFigure(figure: Figure): string {
  const { name, value, count, atLeast, atMost } = figure;
  const rounded = String(Number(value.toFixed(value < 20 ? 3 : 0)));
  const measured = `  ${name.padEnd(38)}${rounded.padStart(8)}${count ? `  (${count})` : ""}`;
  const verdict = isMet(figure) ? "met" : "SHORT";
  if (atLeast !== undefined) return `${measured}  at least ${atLeast}: ${verdict}`;
  return atMost === undefined ? measured : `${measured}  at most ${atMost}: ${verdict}`;
}

async function runSuite(name: Name, setting: Setting): Promise<void> {
  const started = performance.now();
  const { about, figures, details = [] } = await SUITES[name](setting);
  console.log(`\n${name} (${((performance.now() - started) / 1000).toFixed()} s): ${about}`);
  if (flags.details) for (const line of details) console.log(`    ${line}`);
  for (const figure of figures) console.log(describeFigure(figure));
  if (!figures.every(isMet)) process.exitCode = 1;
}

const named = command.args.flatMap((name) =>
  name === "accuracy" ? Object.keys(ACCURACY) : name,
) as Name[];
const scratch = mkdtempSync(join(tmpdir(), "remit-bench-"));
const setting = {
  clones: new Clones(flags.clones, scratch),
  scratch,
  every: flags.every,
};
try {
  console.log(describeMachine());
  for (const name of named.length > 0 ? named : NAMES) await runSuite(name, setting);
} catch (error) {
  console.error(error instanceof RemitError ? `${error.message}\n${error.nextStep}` : error);
  process.exitCode = 2;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
