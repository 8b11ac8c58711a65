import type { Adapter } from "../adapter.js";
import { CLAUDE_CODE } from "./claude-code.js";
import { VS_CODE } from "./vs-code.js";

/** The first that matches a file reads it. */
export const ADAPTERS: readonly Adapter[] = [...CLAUDE_CODE, ...VS_CODE];
