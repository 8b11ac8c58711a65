import { runGit } from "../../git/process.js";
import { changedPaths, readPulls, type RealPull, reviewRealPull } from "../real-pulls.js";
import {
  everyNth,
  type Figure,
  median,
  quantile,
  type Setting,
  type Suite,
  sum,
} from "../suite.js";
import { timeEslint } from "./eslint.js";
import { WarmWorker } from "./warm-worker.js";

const LINTED_FILE = /\.([cm]?[jt]s|[jt]sx)$/i;

const SAMPLE_STEP = 4;
const WARM_UPS = 10;

/** The pull requests that change JS or TS: a sample to time, and others to warm a worker on. */
export function linterSample({ clones, every }: Setting) {
  const all = readPulls<object>("pulls", clones).filter((pull) => scriptsOf(pull).length > 0);
  const sample = everyNth(all, SAMPLE_STEP * every);
  const others = all.filter((pull) => !sample.includes(pull));
  return { all, sample, warmUps: everyNth(others, Math.ceil(others.length / WARM_UPS) * every) };
}

export const linter: Suite = async (setting) => {
  const { all, sample, warmUps } = linterSample(setting);
  const worker = new WarmWorker();
  const rows = [];
  try {
    for (const pull of warmUps) await worker.time(pull);
    for (const pull of sample) {
      const eslint = await timeEslint(await readScripts(pull), setting.scratch);
      const cold = (await reviewRealPull(pull)).ms;
      rows.push({ name: pull.name, eslint, cold, warm: await worker.time(pull) });
    }
  } finally {
    await worker.close();
  }

  const eslintTimes = rows.map(({ eslint }) => eslint);
  return {
    about: `${rows.length} of the ${all.length} real pull requests that change JS or TS, against the ESLint command on those files; the worker is warmed on others, and its time includes the stand-in's answers`,
    figures: [
      { name: "ESLint, median ms", value: median(eslintTimes) },
      ...compare(
        "cold",
        rows.map(({ cold }) => cold),
        eslintTimes,
        0.8,
      ),
      ...compare(
        "warm",
        rows.map(({ warm }) => warm),
        eslintTimes,
        0.3,
      ),
    ],
    details: rows.map(
      ({ name, eslint, cold, warm }) =>
        `${name}: ESLint ${eslint.toFixed()}, cold ${cold.toFixed()}, warm ${warm.toFixed()} ms`,
    ),
  };
};

function compare(name: string, times: number[], eslintTimes: number[], atMost: number): Figure[] {
  const ratios = times.map((time, index) => time / (eslintTimes[index] ?? NaN));
  return [
    { name: `${name}, median ms`, value: median(times) },
    { name: `${name} / ESLint, median`, value: median(ratios), atMost },
    { name: `${name} / ESLint, in total`, value: sum(times) / sum(eslintTimes) },
    { name: `${name} / ESLint, 90th percentile`, value: quantile(ratios, 0.9) },
  ];
}

export function scriptsOf(pull: RealPull): string[] {
  return changedPaths(pull, "AM").filter((path) => LINTED_FILE.test(path));
}

async function readScripts(pull: RealPull): Promise<Map<string, Uint8Array>> {
  const scripts = new Map<string, Uint8Array>();
  for (const path of scriptsOf(pull)) {
    scripts.set(
      path,
      await runGit(["-C", pull.repository, "cat-file", "blob", `${pull.head}:${path}`]),
    );
  }
  return scripts;
}
