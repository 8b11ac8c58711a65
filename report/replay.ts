import { extraItems, groupBy, unique } from "../core/collections.js";
import type { Finding } from "../core/finding.js";
import { interrupts, isAtLeast, rankOf } from "../core/levels.js";
import { count, shortSha } from "../core/prose.js";
import { agentName } from "../core/provenance/agents.js";
import type { Replay, ReplayedChange } from "../core/replay.js";
import type { ReviewResult } from "../core/result.js";
import { conclusionOf } from "./check-run.js";
import { clip, printable } from "./printable.js";
import type { Palette } from "./terminal.js";
import { placeOf } from "./wording.js";

const FINDINGS_PER_CHANGE = 3;
const LINE_WIDTH = 200;

export function renderReplay({ changes, failures }: Replay, palette: Palette): string {
  const flagged = changes.filter(({ result }) => isAtLeast(result.verdict, "review"));
  const unread = [
    ...changes.flatMap((change) =>
      change.result.unread
        .slice(0, 1)
        .map(({ path, reason }) => `${nameOf(change)} ${path}: ${reason}`),
    ),
    ...failures.map(({ commit, reason }) => `${shortSha(commit)} ${reason}`),
  ];
  const sections: [string, string[]][] = [
    [
      "Would have asked for a decision",
      flagged
        .sort((first, second) => rankOf(second.result.verdict) - rankOf(first.result.verdict))
        .flatMap((change) =>
          changeLines(change, change.result.findings.filter(interrupts).map(findingLine), palette),
        ),
    ],
    ["Not read in full", unread.map((line) => clip(printable(line), LINE_WIDTH))],
    ["By rule", byRule(changes)],
    ["By agent", byAgent(changes)],
    ["What the new policy would change", differences(changes, palette)],
  ];
  const blocks = sections
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => [palette.bold(title), ...lines.map((line) => `  ${line}`)].join("\n"));
  const caveat =
    "Git holds no descriptions, issues or account names, so the App knows more of the task and the origin.";
  return `${[...blocks, `${palette.bold(tally(changes.map(({ result }) => result)))}\n${palette.dim(`Nothing was posted. ${caveat}`)}`].join("\n\n")}\n`;
}

function tally(results: ReviewResult[]): string {
  const blocked = results.filter(({ verdict }) => verdict === "block").length;
  const asked = results.filter(({ verdict }) => verdict === "review").length;
  const failed = results.filter((result) => conclusionOf(result) === "failure").length;
  const incomplete = results.filter(({ complete }) => !complete).length;
  return `${count(results.length, "change")}: ${blocked} with blocking findings, ${asked} more to decide, ${incomplete} incomplete. The check would have failed on ${failed}.`;
}

function nameOf({ number, commit }: ReplayedChange): string {
  return number === null ? shortSha(commit) : `#${number}`;
}

function agentOf({ result }: ReplayedChange): string {
  return result.provenance.agent === null ? "No agent's mark" : agentName(result.provenance.agent);
}

function findingLine(finding: Finding): string {
  return `${finding.level.padEnd(6)} ${finding.rule} ${placeOf(finding)}: ${finding.message}`;
}

function changeLines(change: ReplayedChange, lines: string[], { bold, dim }: Palette): string[] {
  const title = clip(printable(change.result.task.title), 80);
  const rest = lines.length - FINDINGS_PER_CHANGE;
  return [
    `${bold(nameOf(change))} ${title} ${dim(`(${agentOf(change)}, ${shortSha(change.commit)})`)}`,
    ...lines.slice(0, FINDINGS_PER_CHANGE).map((line) => `  ${clip(printable(line), LINE_WIDTH)}`),
    ...(rest > 0 ? [dim(`  and ${rest} more`)] : []),
  ];
}

function table(titles: string[], rows: [name: string, ...figures: number[]][]): string[] {
  if (rows.length === 0) return [];
  const width = Math.max(...rows.map(([name]) => name.length));
  const line = (name: string, cells: (string | number)[]) =>
    [
      name.padEnd(width),
      ...cells.map((cell, index) => String(cell).padStart(titles[index]?.length ?? 0)),
    ].join("  ");
  const mostFirst = rows.toSorted(([, first = 0], [, second = 0]) => second - first);
  return [line("", titles), ...mostFirst.map(([name, ...figures]) => line(name, figures))];
}

function byRule(changes: ReplayedChange[]): string[] {
  const all = changes.flatMap(({ commit, result }) =>
    result.findings.map(({ rule, level }) => ({ commit, rule, level })),
  );
  const rows = [...groupBy(all, ({ rule }) => rule)].map(([rule, found]): [string, ...number[]] => [
    rule,
    unique(found.map(({ commit }) => commit)).length,
    ...["block", "review", "warn"].map(
      (wanted) => found.filter(({ level }) => level === wanted).length,
    ),
  ]);
  return table(["changes", "block", "review", "warn"], rows);
}

function byAgent(changes: ReplayedChange[]): string[] {
  const rows = [...groupBy(changes, agentOf)].map(([agent, own]): [string, ...number[]] => [
    agent,
    own.length,
    ...["block", "review", "warn", "allow"].map(
      (wanted) => own.filter(({ result }) => result.verdict === wanted).length,
    ),
  ]);
  return table(["changes", "block", "review", "warn", "allow"], rows);
}

function differences(changes: ReplayedChange[], palette: Palette): string[] {
  const proposals = changes.flatMap(({ proposed }) => proposed ?? []);
  if (proposals.length === 0) return [];
  const keyOf = ({ digest, level }: Finding) => `${digest} ${level}`;

  const lines = changes.flatMap((change) => {
    const { result, proposed } = change;
    if (!proposed) return [];
    const [was, now] = [conclusionOf(result), conclusionOf(proposed)];
    const own = [
      ...(was === now ? [] : [`check: ${was} becomes ${now}`]),
      ...extraItems(proposed.findings, result.findings, keyOf).map(
        (finding) => `+ ${findingLine(finding)}`,
      ),
      ...extraItems(result.findings, proposed.findings, keyOf).map(
        (finding) => `- ${findingLine(finding)}`,
      ),
    ];
    return own.length > 0 ? changeLines(change, own, palette) : [];
  });
  return lines.length > 0 ? [...lines, `Under it, ${tally(proposals)}`] : ["Nothing."];
}
