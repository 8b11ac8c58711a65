import { groupBy, unique } from "../core/collections.js";
import type { Finding } from "../core/finding.js";
import { LEVELS, rankOf } from "../core/levels.js";
import { count, listOf } from "../core/prose.js";
import { printable } from "./printable.js";
import type { Palette } from "./terminal.js";
import { placeOf } from "./wording.js";
import { indented, levelLabel, wrap } from "./layout.js";

const MOST_EXAMPLES = { block: 6, review: 4, warn: 2 };
const MOST_NAMED = 5;

export interface Room {
  lines: number;
  width: number;
}

/** One rule's findings at one level, and how many of them are spelled out. */
interface Group {
  findings: [Finding, ...Finding[]];
  examples: number;
}

/** Each group has a line, worst first. What room is left goes to examples, in the same order. */
export function summariseFindings(findings: Finding[], room: Room, palette: Palette): string[] {
  const all = rankedGroups(findings);
  const groups = all.filter(
    ({ findings: [{ level }] }, index) => level === "block" || index < room.lines - 1,
  );
  const rest = all.slice(groups.length).flatMap((group) => group.findings);
  const render = () => [
    ...groups.flatMap((group) => groupLines(group, room.width, palette)),
    ...(rest.length > 0 ? [palette.dim(`and ${count(rest.length, "more finding")}`)] : []),
  ];

  for (const group of turnsOf(groups)) {
    group.examples++;
    if (render().length <= room.lines) continue;
    group.examples--;
    // A milder finding is not spelled out while a worse one is only counted.
    if (group.examples === 0) break;
  }
  const lines = render();
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}

/** The order in which groups get one more example: level by level, and within a level in turns. */
function turnsOf(groups: Group[]): Group[] {
  return LEVELS.toReversed().flatMap((level) => {
    const peers = groups.filter(({ findings: [lead] }) => lead.level === level);
    return Array.from({ length: MOST_EXAMPLES[level] }, () => peers).flat();
  });
}

function rankedGroups(findings: Finding[]): Group[] {
  return [...groupBy(findings, ({ level, rule }) => `${level} ${rule}`).values()]
    .sort(
      (first, second) =>
        rankOf(second[0].level) - rankOf(first[0].level) || second.length - first.length,
    )
    .map((members) => ({ findings: members, examples: 0 }));
}

function groupLines({ findings, examples }: Group, width: number, palette: Palette): string[] {
  const [{ level, title, rule, id }] = findings;
  const [tally, name] =
    findings.length > 1 ? [` (${findings.length})`, rule] : ["", `${rule} ${id}`];
  const heading = `${levelLabel(level, palette)} ${palette.bold(printable(title))}${tally}  ${palette.dim(name)}`;
  if (examples === 0) return [heading];

  const [shown, rest] = [findings.slice(0, examples), findings.slice(examples)];
  const fixes = unique(shown.map(({ fix }) => fix));
  const details = [
    ...shown.flatMap((finding) => wrap(`${placeOf(finding)} ${finding.message}`, width - 2, 3)),
    ...(rest.length > 0 ? wrap(describeRest(rest), width - 2, 2).map(palette.dim) : []),
    ...fixes.flatMap((fix) => wrap(`Fix: ${fix}`, width - 2, 2)),
  ];
  return [heading, ...indented(details), ""];
}

/** The first thing that a message quotes is the rule, server, setting or command that it is about. */
function describeRest(findings: Finding[]): string {
  const paths = unique(findings.map(({ path }) => path));
  const subjects = unique(findings.flatMap(({ message }) => /`[^`]+`/.exec(message)?.[0] ?? []));
  const where = paths.length > 1 ? count(paths.length, "file") : paths.join("");
  const what = subjects.length > 0 ? `: ${listOf(subjects, MOST_NAMED)}` : "";
  return `and ${findings.length} more in ${where}${what}`;
}
