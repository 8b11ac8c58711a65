// What a replay prints of one change, as soon as it is reviewed.
import { groupBy } from "../core/collections.js";
import type { Finding } from "../core/finding.js";
import { interrupts } from "../core/levels.js";
import { count, shortSha } from "../core/prose.js";
import { agentName } from "../core/provenance/agents.js";
import type { ReplayedChange, ReplayFailure } from "../core/replay.js";
import { clip, printable } from "./printable.js";
import type { Palette } from "./terminal.js";
import { placeOf } from "./wording.js";
import { indented, levelLabel, wrap } from "./layout.js";

const RULES_PER_CHANGE = 4;
const TITLE_LENGTH = 70;

/** Nothing for a change that was read in full and has no finding. */
export function renderReplayed(
  change: ReplayedChange | ReplayFailure,
  palette: Palette,
  width: number,
): string {
  const lines =
    "result" in change
      ? reviewedLines(change, palette, width)
      : [
          `${palette.bold(shortSha(change.commit))} could not be reviewed`,
          ...indented(wrap(change.reason, width - 2, 4)),
        ];
  return lines.length > 0 ? `\n${lines.join("\n")}\n` : "";
}

function reviewedLines(change: ReplayedChange, palette: Palette, width: number): string[] {
  const { findings, unread } = change.result;
  const groups = [...groupBy(findings, ({ level, rule }) => `${level} ${rule}`).values()];
  const rest = groups.slice(RULES_PER_CHANGE).flat();
  const details = [
    ...groups.slice(0, RULES_PER_CHANGE).flatMap((group) => ruleLines(group, palette, width - 2)),
    ...(rest.length > 0 ? [palette.dim(`and ${count(rest.length, "more finding")}`)] : []),
    ...unread
      .slice(0, 1)
      .flatMap(({ path, reason }) =>
        wrap(`unread ${path}${andMore(unread)}: ${reason}`, width - 2, 3),
      ),
  ];
  return details.length > 0 ? [headingOf(change, palette), ...indented(details)] : [];
}

/** The first finding speaks for its rule. A warning gets only its place. */
function ruleLines(findings: [Finding, ...Finding[]], palette: Palette, width: number): string[] {
  const [first] = findings;
  const place = clip(printable(placeOf(first)), width);
  const gap = " ".repeat("review".length - first.level.length);
  return [
    `${levelLabel(first.level, palette)}${gap} ${first.rule} ${place}${andMore(findings)}`,
    ...(interrupts(first) ? indented(wrap(first.message, width - 2, 3)) : []),
  ];
}

function andMore({ length }: unknown[]): string {
  return length > 1 ? ` and ${length - 1} more` : "";
}

export function headingOf(change: ReplayedChange, { bold, dim }: Palette): string {
  const { task, provenance } = change.result;
  const facts = [
    ...(provenance.agent === null ? [] : [agentName(provenance.agent)]),
    ...(change.number === null ? [] : [shortSha(change.commit)]),
  ];
  const heading = `${bold(nameOf(change))} ${clip(printable(task.title), TITLE_LENGTH)}`;
  return facts.length > 0 ? `${heading} ${dim(`(${facts.join(", ")})`)}` : heading;
}

export function nameOf({ number, commit }: ReplayedChange): string {
  return number === null ? shortSha(commit) : `#${number}`;
}
