import { compareText } from "../collections.js";
import type { Finding } from "../finding.js";
import type { PathTest } from "../glob.js";
import { matchesWritten } from "../written-glob.js";
import { isAtLeast, verdictOf } from "../levels.js";
import { code } from "../prose.js";
import type { ReviewResult } from "../result.js";
import type { DecidedFinding, Decision, Ruling } from "./decision.js";

/** A wider scope answers neither a ban nor the question of who changed the task. */
const BEYOND_SCOPE = ["scope/forbidden-path", "scope/task-changed"];

/** The state of a review once maintainers' decisions are taken into account. */
export function decide(result: ReviewResult, decisions: readonly Decision[]): ReviewResult {
  const oldestFirst = decisions.toSorted((first, second) => compareText(first.at, second.at));
  const additions = scopeAdditionsIn(oldestFirst);
  const standings = oldestFirst.map((decision) => ({
    decision,
    covers: coverageOf(decision, additions),
  }));

  const findings: Finding[] = [];
  const decided: DecidedFinding[] = [];
  for (const finding of result.findings) {
    const ruling = rulingOf(standings.findLast(({ covers }) => covers(finding))?.decision);
    if (ruling) decided.push({ ...finding, decision: ruling });
    else findings.push(finding);
  }

  const override = oldestFirst.findLast(
    ({ kind, head }) => kind === "override" && head === result.change.head,
  );
  const scope = widenScope(result.scope, additions);
  return {
    ...result,
    verdict: verdictOf(findings),
    findings,
    decided,
    scope,
    override: rulingOf(override),
  };
}

export interface ScopeAddition {
  decision: Decision & { glob: string };
  covers: PathTest;
}

/** Those not taken back. Reopening a file's finding takes that one file out again. */
export function scopeAdditionsIn(oldestFirst: readonly Decision[]): ScopeAddition[] {
  return oldestFirst.flatMap((decision, index) => {
    if (decision.kind !== "scope-add") return [];
    const later = oldestFirst.slice(index + 1);
    if (later.some((one) => one.kind === "scope-remove" && one.glob === decision.glob)) return [];
    const reopened = later.flatMap((one) =>
      one.kind === "reopen" && isAnsweredByScope(one.finding.rule) ? [one.finding.path] : [],
    );
    const matches = matchesWritten([decision.glob]);
    return [{ decision, covers: (path: string) => matches(path) && !reopened.includes(path) }];
  });
}

export function isAnsweredByScope(rule: string): boolean {
  return rule.startsWith("scope/") && !BEYOND_SCOPE.includes(rule);
}

function coverageOf(decision: Decision, additions: ScopeAddition[]): (finding: Finding) => boolean {
  if (!("finding" in decision)) {
    const addition = additions.find((one) => one.decision === decision);
    return ({ rule, path }) => isAnsweredByScope(rule) && addition?.covers(path) === true;
  }
  // Accepting something as a question is not accepting it once it blocks.
  return ({ digest, otherDigests = [], level }) =>
    [digest, ...otherDigests].includes(decision.finding.digest) &&
    (decision.kind === "reopen" || isAtLeast(decision.finding.level, level));
}

function rulingOf(decision: Decision | undefined): Ruling | null {
  if (!decision || decision.kind === "reopen" || decision.kind === "scope-remove") return null;
  const { kind, by, at, head, reason } = decision;
  return { kind, by, at, head, reason };
}

function widenScope(
  scope: ReviewResult["scope"],
  additions: ScopeAddition[],
): ReviewResult["scope"] {
  const files = scope.files.map((file) => {
    const addition = additions.find(({ covers }) => covers(file.path));
    if (!addition || file.status === "forbidden" || file.status === "inside") return file;
    return {
      ...file,
      status: "inside" as const,
      reason: `added to the scope by ${code(addition.decision.by)}`,
    };
  });
  return { ...scope, files };
}
