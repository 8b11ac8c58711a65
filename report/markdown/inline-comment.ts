import type { Finding } from "../../core/finding.js";
import { shortSha } from "../../core/prose.js";
import type { ReviewResult } from "../../core/result.js";
import type { DecidedFinding } from "../../core/triage/decision.js";
import type { ClosedEntry } from "../ledger.js";
import type { Matter } from "../matters.js";
import { printable } from "../printable.js";
import { describeRuling } from "../wording.js";
import { fitItems } from "./budget.js";
import { briefItem, findingFacts, findingHeading, traceList } from "./parts.js";
import { fenced, inlineCode, paragraphs, prose } from "./text.js";

const ROOM_FOR_OTHERS = 8000;

/** `anchored` is the finding on whose line the comment sits, if it is still open. */
export function renderInlineComment(
  matter: Matter,
  anchored: Finding | undefined,
  result: ReviewResult,
): string {
  const lead = anchored ?? matter.findings[0];
  const others = matter.findings.filter((finding) => finding !== lead);
  return paragraphs(
    findingHeading(lead),
    prose(lead.group?.message ?? lead.message),
    traceList(lead),
    others.length > 0 && `Likewise:\n\n${fitItems(others.map(briefItem), ROOM_FOR_OTHERS)}`,
    findingFacts(lead, result),
    anchored ? suggestionBlock(anchored) : null,
    "Intended? Reply `/remit accept <reason>`.",
  );
}

/** A suggestion is committed as shown, so it is left out if it cannot be shown exactly. */
function suggestionBlock({ suggestion, side }: Finding): string | null {
  const lines = suggestion?.split("\n") ?? [];
  const isExact = lines.every((line) => printable(line) === line);
  return suggestion !== null && side === "head" && isExact ? fenced(lines, "suggestion") : null;
}

export function renderClosedComment({ title, rule, closed }: ClosedEntry): string {
  const outcome = closed.isFixed ? "Fixed" : "No longer needs a decision";
  return `**${outcome}** as of ${inlineCode(shortSha(closed.at))}: ${prose(title)} · ${inlineCode(rule)}`;
}

export function renderDecidedComment({ title, rule, id, decision }: DecidedFinding): string {
  return paragraphs(
    `**${prose(title)}** · ${inlineCode(rule)} · ${inlineCode(id)}`,
    prose(describeRuling(decision)),
  );
}
