import { code } from "../../../core/prose.js";
import type { ShellCommand } from "../model.js";
import { wordSet } from "../programs/options.js";
import type { Judge } from "./judge.js";

/** Each agent's command and package names, and the options that turn its approvals off. */
const AGENTS: [names: RegExp, options: RegExp][] = [
  [
    /^(claude|claude-code)$/,
    / (--dangerously-skip-permissions|--permission-mode[ =]bypassPermissions) /,
  ],
  [
    /^codex$/,
    / (--dangerously-bypass-approvals-and-sandbox|--yolo|(-s|--sandbox)[ =]danger-full-access) /,
  ],
  [/^(gemini|gemini-cli|qwen|qwen-code|crush)$/, / (--yolo|-y|--approval-mode[ =]yolo) /],
  [/^(q|kiro-cli)$/, / (--trust-all-tools) /],
  [/^copilot$/, / (--allow-all-tools|--allow-all|--yolo) /],
  [/^cursor-agent$/, / (--force|-f|--yolo) /],
  [/^aider$/, / (--yes-always|--yes) /],
  [/^amp$/, / (--dangerously-allow-all) /],
  [/^droid$/, / (--skip-permissions-unsafe) /],
];
const LAUNCHERS = wordSet("npx bunx pnpx uvx pnpm yarn npm");

/** The agent that a command starts, and the option that turns its approvals off. */
export function unattendedAgentOf(command: ShellCommand): { name: string; option: string } | null {
  const [name = "", ...rest] = launched(command);
  const agent = AGENTS.find(([names]) => names.test(name));
  const option = agent?.[1].exec(` ${rest.join(" ")} `)?.[1];
  return option === undefined ? null : { name, option };
}

export const judgeAgent: Judge = (command) => {
  const unattended = unattendedAgentOf(command);
  if (!unattended) return null;
  const { name, option } = unattended;
  return {
    kind: "unattended-agent",
    level: "review",
    effect: `starts the agent ${code(name)} with ${code(option)}, so it runs whatever its prompt or the files that it reads tell it to`,
    safer: "Keep approvals on, and list the few tools that the job needs.",
    subject: name,
    advisories: ["CVE-2025-8217"],
  };
};

/** The program and its arguments, without a launcher such as `npx` and the package's scope. */
export function launched({ program, argv }: ShellCommand): string[] {
  if (!LAUNCHERS.has(program)) return [program, ...argv.slice(1)];
  const at = argv.findIndex((word, index) => index > 0 && !/^(-|dlx$|exec$)/.test(word));
  const name = (argv[at] ?? "").replace(/^@[\w-]+\//, "").split("@", 1)[0] ?? "";
  return [name, ...argv.slice(at + 1)];
}
