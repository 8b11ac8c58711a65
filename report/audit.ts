import type { AgentCapabilities, AuditResult } from "../core/audit.js";
import { count } from "../core/prose.js";
import { clip, printable } from "./printable.js";
import { findingBlock, noteBlocks, type Palette } from "./terminal.js";

const WIDEST_CELL = 22;

const named = (names: string[]) => {
  const all = names.join(", ");
  return all === "" || all.length > WIDEST_CELL ? names.length : all;
};

const ROWS: Record<string, (agent: AgentCapabilities) => string | number> = {
  "": ({ agent }) => agent.replace(/^The agent$/, "Any agent"),
  Sandbox: ({ sandbox }) => sandbox,
  Approvals: ({ approvals }) => approvals,
  Network: ({ network }) => network,
  "Allow rules": ({ allowRules }) => allowRules,
  "Deny rules": ({ denyRules }) => denyRules,
  Hooks: ({ hooks }) => hooks,
  "Remit's hook": ({ hasRemitHook }) => (hasRemitHook ? "yes" : "no"),
  "MCP servers": ({ servers }) => named(servers),
  Skills: ({ skills }) => named(skills),
};

export function renderAudit(result: AuditResult, palette: Palette): string {
  const blocks = [
    ...result.findings.map((finding) => findingBlock(finding, palette, { hasCommit: false })),
    result.agents.length > 0
      ? table(result.agents, palette)
      : ["No agent is set up at this repository's root."],
    ...noteBlocks(result, palette),
    [palette.bold(closing(result))],
  ];
  const shown = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  return `${shown.join("\n\n")}\n`;
}

function table(agents: AgentCapabilities[], { bold }: Palette): string[] {
  const columns = [
    Object.keys(ROWS),
    ...agents.map((agent) =>
      Object.values(ROWS).map((cell) => clip(printable(String(cell(agent))), WIDEST_CELL)),
    ),
  ].map((cells) => {
    const width = Math.max(...cells.map(({ length }) => length));
    return cells.map((cell) => cell.padEnd(width));
  });
  return Object.keys(ROWS).map((_, row) => {
    const line = columns
      .map((cells) => cells[row])
      .join("  ")
      .trimEnd();
    return row === 0 ? bold(line) : line;
  });
}

function closing({ verdict, findings, complete }: AuditResult): string {
  const tally = `${count(findings.length, "finding")} in agents' settings, instructions and skills.`;
  if (complete) return `${verdict}: ${tally}`;
  return `${verdict === "allow" ? "incomplete" : verdict}: ${tally} Some files went unread.`;
}
