import type { Document } from "../../core/document.js";
import { isAgentFile } from "../../core/file-kinds.js";
import { matchesAny } from "../../core/glob.js";
import { languageOfPath } from "../languages/index.js";

const isOtherInstructionFile = matchesAny([
  "**/{skill,agent,append_system}.md",
  "**/{.windsurfrules,.rules,.goosehints}",
  "**/*.{mdc,prompt.md,instructions.md,agent.md,chatmode.md}",
  "**/.{github/chatmodes,continue,augment,trae,kilocode}/**",
  "{,plugins/*/}{skills,commands,agents}/**/*.md",
]);

const isInSkill = matchesAny(["{,plugins/*/}skills/**"]);

const isText = matchesAny([
  "**/*.{md,mdx,mdc,markdown,txt,toml,json,jsonc,yml,yaml}",
  "**/.{cursorrules,clinerules,windsurfrules,rules,goosehints,roomodes}",
]);

/** Text that an agent takes as orders: instruction files, rules, skills, prompts and their config. */
export function isInstructionFile(path: string): boolean {
  return isText(path) && isReadByAgents(path);
}

/** Instruction files, and the scripts that come with skills and hooks. */
export function isReadByAgents(path: string): boolean {
  return isAgentFile(path) || isOtherInstructionFile(path) || isInSkill(path);
}

const isOtherSource = matchesAny([
  "**/*.{vue,svelte,rs,rb,php,pl,lua,sh,bash,zsh,ps1,bat}",
  "**/*.{c,h,cc,cpp,hpp,cs,java,kt,scala,swift,dart,sql,html,css,xml,tf}",
  "**/{makefile,dockerfile}",
]);

/**
 * Bytes that are no text decode to replacement characters, and to anything else by chance. Source
 * code still runs with such bytes in a comment, so they do not make it binary.
 */
export function isReadableText({ path, text, isBinary }: Document): boolean {
  if (!isBinary || !text.includes("\uFFFD")) return true;
  return (
    isText(path) || languageOfPath(path) !== null || isOtherSource(path) || text.startsWith("#!")
  );
}

/** Instructions written as sentences. JSON is read by its keys instead. */
export function isInstructionProse(path: string): boolean {
  return isInstructionFile(path) && !/\.jsonc?$/i.test(path);
}
