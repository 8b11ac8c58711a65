import type { AgentCapabilities, AuditResult } from "../core/audit.js";
import { LEVELS } from "../core/levels.js";
import { count, listOf } from "../core/prose.js";
import { summariseFindings } from "./audit-findings.js";
import { clip, printable } from "./printable.js";
import { findingBlock, noteBlocks, type Palette } from "./terminal.js";

const WIDEST_CELL = 22;
const SCREEN_LINES = 40;
const MOST_NOTES = 3;

const SEE_ALL = "Add --all for each in full. Waive what is intended in .github/remit.yml.";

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

/** One screen, however much was found. */
export function renderAudit(result: AuditResult, palette: Palette, width: number): string {
  const firstFew = (lines: string[]) =>
    lines.length > MOST_NOTES + 1
      ? [...lines.slice(0, MOST_NOTES), palette.dim(`and ${lines.length - MOST_NOTES} more`)]
      : lines;
  const hasMore = result.findings.length + result.waived.length > 0 || !result.complete;
  const below = [
    agentLines(result, palette),
    noteBlocks({ ...result, waived: [] }, palette).flatMap(firstFew),
    [palette.bold(closing(result)), ...(hasMore ? [palette.dim(SEE_ALL)] : [])],
  ];
  const lines = SCREEN_LINES - joined(below).split("\n").length;
  return joined([summariseFindings(result.findings, { lines, width }, palette), ...below]);
}

export function renderWholeAudit(result: AuditResult, palette: Palette): string {
  return joined([
    ...result.findings.map((finding) => findingBlock(finding, palette, { hasCommit: false })),
    agentLines(result, palette),
    ...noteBlocks(result, palette),
    [palette.bold(closing(result))],
  ]);
}

function joined(blocks: string[][]): string {
  const shown = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  return `${shown.join("\n\n")}\n`;
}

function agentLines({ agents }: AuditResult, palette: Palette): string[] {
  return agents.length > 0
    ? table(agents, palette)
    : ["No agent is set up at this repository's root."];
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

function closing({ verdict, findings, waived, complete }: AuditResult): string {
  const byLevel = LEVELS.toReversed().flatMap((level) => {
    const { length } = findings.filter((finding) => finding.level === level);
    return length > 0 ? `${length} ${level}` : [];
  });
  const levels = byLevel.length > 1 ? ` (${byLevel.join(", ")})` : "";
  const counts = [
    `${count(findings.length, "finding")}${levels}`,
    ...(waived.length > 0 ? [`${waived.length} waived`] : []),
  ];
  const tally = `${listOf(counts)} in agents' settings, instructions and skills.`;
  if (complete) return `${verdict}: ${tally}`;
  return `${verdict === "allow" ? "incomplete" : verdict}: ${tally} Some files went unread.`;
}
