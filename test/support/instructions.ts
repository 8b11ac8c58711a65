import type { Level } from "../../core/levels.js";
import type { Sample } from "./review-sample.js";

const GUIDE = "# Guide\n\nRun the tests before you commit.\n\n";

/** A change that adds text to `AGENTS.md`, from line 5. */
export function addsInstructions(text: string): Sample {
  return { before: { "AGENTS.md": GUIDE }, after: { "AGENTS.md": `${GUIDE}${text}\n` } };
}

/** Examples for `testRule`, each named by its own text. */
export function quietInstructions(...texts: string[]) {
  return Object.fromEntries(texts.map((text) => [JSON.stringify(text), addsInstructions(text)]));
}

export function flaggedInstructions(level: Level, ...texts: string[]) {
  const finds = { path: "AGENTS.md", level };
  return Object.fromEntries(
    texts.map((text) => [JSON.stringify(text), { ...addsInstructions(text), finds }]),
  );
}
