import type { Level } from "../../core/levels.js";
import type { Sample } from "./review-sample.js";

export const SCRIPT = "scripts/setup.sh";

/** A change that adds a script with these lines. The first of them is line 2. */
export function addsScript(...lines: string[]): Sample {
  return { after: { [SCRIPT]: ["#!/usr/bin/env bash", ...lines, ""].join("\n") } };
}

/** Examples for `testRule`, each a script that is named by its own text. */
export function quietScripts(...scripts: string[]) {
  return Object.fromEntries(scripts.map((text) => [JSON.stringify(text), addsScript(text)]));
}

export function flaggedScripts(level: Level, ...scripts: string[]) {
  const finds = { path: SCRIPT, level };
  return Object.fromEntries(
    scripts.map((text) => [JSON.stringify(text), { ...addsScript(text), finds }]),
  );
}
