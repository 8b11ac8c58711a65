import type { Adapter } from "../adapter.js";
import { CLAUDE_CODE } from "./claude-code.js";
import { CODEX } from "./codex.js";
import { CURSOR } from "./cursor.js";
import { GEMINI } from "./gemini.js";
import { IGNORE_FILES } from "./ignore-files.js";
import { OTHERS } from "./others.js";
import { SKILLS } from "./skills.js";
import { COPILOT, VS_CODE } from "./vs-code.js";

/** The first that matches a file reads it. */
export const ADAPTERS: readonly Adapter[] = [
  ...CLAUDE_CODE,
  ...VS_CODE,
  ...COPILOT,
  ...CODEX,
  ...CURSOR,
  ...GEMINI,
  ...OTHERS,
  ...SKILLS,
  ...IGNORE_FILES,
];
