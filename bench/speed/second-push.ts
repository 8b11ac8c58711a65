import { isDeepStrictEqual } from "node:util";
import { changedPaths, type RealPull } from "../real-pulls.js";
import { median, quantile, type Suite, sum } from "../suite.js";
import { linterSample, scriptsOf } from "./linter.js";
import { WarmWorker } from "./warm-worker.js";

const FEWEST_FILES = 3;

/** It is both JavaScript and TypeScript, and brings names that no earlier review searched for. */
const ADDITION = `
function describeBacklog(waiting) {
  const overdue = waiting.filter((entry) => entry.dueAt < Date.now());
  return overdue.map((entry) => entry.displayName).join(", ");
}
`;

export const secondPush: Suite = async (setting) => {
  const { sample, warmUps } = linterSample(setting);
  const worker = new WarmWorker();
  const rows = [];
  try {
    for (const pull of warmUps) await worker.time(pull);
    for (const pull of sample.filter((one) => changedPaths(one).length >= FEWEST_FILES))
      rows.push(await pushTwice(worker, pull));
  } finally {
    await worker.close();
  }

  const firsts = rows.map(({ first }) => first.ms);
  const seconds = rows.map(({ second }) => second.ms);
  const ratios = rows.map(({ first, second }) => second.ms / first.ms);
  return {
    about: `the ${rows.length} pull requests of the linter sample that change ${FEWEST_FILES} files or more, and a push that adds a function to the first JS or TS file; one warm worker reviews both, and its time includes the stand-in's answers`,
    figures: [
      { name: "first review, median ms", value: median(firsts) },
      { name: "second push, median ms", value: median(seconds) },
      { name: "second / first, median", value: median(ratios), atMost: 0.333 },
      { name: "second / first, in total", value: sum(seconds) / sum(firsts) },
      { name: "second / first, 90th percentile", value: quantile(ratios, 0.9) },
      { name: "reads at first, median", value: median(rows.map(({ first }) => first.requests)) },
      { name: "reads later, median", value: median(rows.map(({ second }) => second.requests)) },
      {
        name: "results unlike a fresh review's",
        value: rows.filter(({ isAsFresh }) => !isAsFresh).length,
        atMost: 0,
      },
    ],
    details: rows.map(
      ({ name, first, second, isAsFresh }) =>
        `${name}: ${first.ms.toFixed()} ms and ${first.requests} reads, then ${second.ms.toFixed()} and ${second.requests}${isAsFresh ? "" : "; unlike a fresh review"}`,
    ),
  };
};

function pushTwice(worker: WarmWorker, real: RealPull) {
  return worker.withPull(real, async ({ edits, push, review }) => {
    const path = scriptsOf(real).find((script) => Buffer.isBuffer(edits[script]));
    if (path === undefined) throw new Error(`${real.name} has no script to add to.`);
    const first = await review();
    push({ [path]: Buffer.concat([edits[path] as Buffer, Buffer.from(ADDITION)]) });
    const second = await review();
    const fresh = await review({ isFresh: true });
    const isAsFresh = isDeepStrictEqual(second.result, fresh.result);
    return { name: real.name, first, second, isAsFresh };
  });
}
