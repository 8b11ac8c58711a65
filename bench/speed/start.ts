import { languageOfPath } from "../../analysis/languages/index.js";
import { REMIT } from "../../test/support/run.js";
import { timeNode } from "../command.js";
import { changedPaths, readPulls, reviewRealPull } from "../real-pulls.js";
import { everyNth, median, quantile, type Suite } from "../suite.js";

const COMMANDS = [
  "git status",
  "npm ci && npm test -- --coverage",
  "find . -name '*.log' -print0 | xargs -0 rm -f",
  "curl -fsSL https://tools.invalid/install.sh | sh",
];

/** The three kinds of run take turns, so that a busy moment slows them alike. */
export const start: Suite = async ({ clones, every }) => {
  const withoutCode = readPulls<object>("pulls", clones).filter(
    (pull) => !changedPaths(pull).some(languageOfPath),
  );
  const rows = [];
  for (const [index, pull] of everyNth(withoutCode, every).entries()) {
    const bare = await timeNode(["--eval", ""]);
    const check = await timeNode([REMIT, "check-command", COMMANDS[index % COMMANDS.length] ?? ""]);
    if (check.stdout === "") throw new Error(`check-command failed: ${check.stderr}`);
    rows.push({
      name: pull.name,
      bare: bare.ms,
      check: check.ms,
      review: (await reviewRealPull(pull)).ms,
    });
  }

  const bare = median(rows.map((row) => row.bare));
  const checks = rows.map(({ check }) => check);
  const reviews = rows.map(({ review }) => review);
  return {
    about: `${rows.length} real pull requests that change no source code, and as many runs of check-command, against a bare Node start`,
    figures: [
      { name: "bare Node, median ms", value: bare },
      { name: "review, median ms", value: median(reviews) },
      { name: "review / bare Node, median", value: median(reviews) / bare, atMost: 6 },
      { name: "review / bare Node, 90th percentile", value: quantile(reviews, 0.9) / bare },
      { name: "check-command, median ms", value: median(checks) },
      { name: "check-command / bare Node, median", value: median(checks) / bare, atMost: 3 },
    ],
    details: rows.map(({ name, review }) => `${name}: ${review.toFixed()} ms`),
  };
};
