import { code } from "../../../core/prose.js";
import type { Disguise } from "../model.js";
import { executionOf } from "../programs/interpreters.js";
import { originsOfCode } from "./download-and-run.js";
import type { Judge } from "./judge.js";

export const DISGUISES: Record<Disguise, { how: string; advisories: string[] }> = {
  encoding: { how: "an encoding", advisories: [] },
  "field-separator": { how: "`$IFS` in place of spaces", advisories: ["CVE-2025-66032"] },
  "split-name": { how: "quotes inside its name", advisories: [] },
  "wildcard-name": { how: "wildcards in its name", advisories: [] },
  "prompt-expansion": {
    how: "the `@P` expansion, which runs commands held in a variable",
    advisories: ["CVE-2026-29783"],
  },
  "assigning-expansion": {
    how: "expansions that build a command inside a variable",
    advisories: ["CVE-2026-29783"],
  },
};

const INLINE_DECODING = /b64decode|\batob\(|["']base64["']|fromhex|base64_decode|decode64/;
const INLINE_EVALUATION = /(?<![.\w])(exec|eval|Function)\s?\(|\b(execSync|os\.system)\(/;

export const judgeObfuscation: Judge = (command, flows) => {
  const { program, argv, disguise } = command;
  const facts = {
    kind: "obfuscation",
    level: "review",
    safer: "Write the command out plainly, so that a reviewer can read what runs.",
  } as const;
  if (disguise) {
    const { how, advisories } = DISGUISES[disguise];
    return { ...facts, effect: `is disguised by ${how}`, advisories };
  }

  const decoded = originsOfCode(command, flows).find(({ kind }) => kind === "decoded");
  const execution = executionOf(command);
  const inline = execution?.via === "text" && !execution.isShell ? execution.code.text : "";
  if (decoded || (INLINE_DECODING.test(inline) && INLINE_EVALUATION.test(inline))) {
    const effect = "decodes text and runs it, so a reviewer cannot read what runs";
    return { ...facts, effect, steps: decoded?.steps };
  }
  if (program === "rg" && argv.some((word) => /^--pre(=|$)/.test(word))) {
    return {
      ...facts,
      effect: `looks like a search, but ${code("--pre")} runs a program on every file`,
      advisories: ["CVE-2025-58764"],
    };
  }
  return null;
};
