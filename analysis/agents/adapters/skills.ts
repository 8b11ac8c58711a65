import type { Document } from "../../../core/document.js";
import { parseFrontMatter } from "../../config/front-matter.js";
import { lineNode } from "../../config/lines.js";
import { ConfigNode } from "../../config/node.js";
import { type Adapter, each, type Reader, type SettingsTable } from "../adapter.js";
import type { Capability } from "../grants.js";
import { hooks, runs } from "../readers/hooks.js";
import {
  capabilityOf,
  permissionLists,
  permissionMap,
  rulesIn,
  toolRules,
} from "../readers/permissions.js";
import { servers } from "../readers/servers.js";
import { PERMISSION_MODE } from "./claude-code.js";

/** Stands beside the keys of the front matter, for the commands that the text below it runs. */
const BODY = "body";
const BODY_COMMAND = /(?<!\S)!`([^`\n]+)`|^```!\n((?:(?!```)[^\n]*\n){1,200})```/gm;

const WITHHELD: [Capability, string][] = [
  ["run", "may run commands"],
  ["write", "may edit files"],
];

/** A subagent's `tools` approves nothing. It withholds what it leaves out. */
const withheldTools: Reader = ({ node }) => {
  const given = rulesIn(node).map(({ written }) => capabilityOf(written.replace(/\(.*/s, "")));
  return WITHHELD.filter(([capability]) => !given.includes(capability)).map(([value, effect]) => ({
    kind: "guard",
    area: "guard",
    level: "warn",
    value: `no ${value}`,
    effect: `${effect} as this subagent`,
    isListed: true,
  }));
};

const SKILL: SettingsTable = {
  "allowed-tools": toolRules("allow"),
  hooks,
  [BODY]: runs("when this skill or command is used", "invoked"),
};

const SUBAGENT: SettingsTable = {
  ...permissionLists(),
  ...each(["mcpServers", "mcp-servers", "mcp_servers"], servers),
  "allowed-tools": toolRules("allow"),
  disallowedTools: toolRules("deny"),
  permission: permissionMap,
  permissionMode: PERMISSION_MODE,
  hooks,
};

function markdown(agent: string, files: string[], settings: SettingsTable): Adapter {
  const parse = (document: Document) => {
    const keys = Object.keys(settings).map((key) => key.replace(/\..*/, ""));
    const { entries, span } = parseFrontMatter(document, keys);
    return new ConfigNode(new Map([...entries, [BODY, bodyCommandsOf(document)]]), span);
  };
  return { agent, files, parse, settings, isScoped: true };
}

function bodyCommandsOf(document: Document): ConfigNode {
  const commands = [...document.text.matchAll(BODY_COMMAND)].map((match) =>
    lineNode(match[1] ?? match[2] ?? "", document.lineAt(match.index), document),
  );
  return lineNode(commands, 1, document);
}

/** Each agent's folder of skills and commands, and its folder of subagents. */
const FOLDERS: [agent: string, folder: string, subagents?: string][] = [
  ["GitHub Copilot", ".github", "agents"],
  ["The agent", ".agents", "agents"],
  ["Codex", ".codex"],
  ["Cursor", ".cursor", "agents"],
  ["Gemini CLI", ".gemini", "agents"],
  ["Devin", ".devin", "agents"],
  ["Kiro", ".kiro"],
  ["Roo Code", ".roo"],
  ["Cline", ".cline"],
  ["OpenCode", ".opencode", "{agent,agents}"],
  ["Factory Droid", ".factory", "droids"],
  ["Qwen Code", ".qwen", "agents"],
  ["Pi", ".pi"],
];

const skillsIn = (folder: string) => [
  `${folder}/skills/**/SKILL.md`,
  `${folder}/{command,commands}/**/*.md`,
];

export const SKILLS: Adapter[] = [
  markdown("Claude Code", skillsIn(".claude"), SKILL),
  markdown("Claude Code", [".claude/agents/**/*.md"], { ...SUBAGENT, tools: withheldTools }),
  ...FOLDERS.flatMap(([agent, folder, subagents]) => [
    markdown(agent, skillsIn(folder), SKILL),
    ...(subagents ? [markdown(agent, [`${folder}/${subagents}/**/*.md`], SUBAGENT)] : []),
  ]),
];
