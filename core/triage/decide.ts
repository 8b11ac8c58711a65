import { compareText } from "../collections.js";
import type { Finding } from "../finding.js";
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
  const standings = oldestFirst.map((decision) => ({ decision, covers: coverageOf(decision) }));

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
  const scope = widenScope(result.scope, oldestFirst);
  return {
    ...result,
    verdict: verdictOf(findings),
    findings,
    decided,
    scope,
    override: rulingOf(override),
  };
}

function coverageOf(decision: Decision): (finding: Finding) => boolean {
  if (decision.kind === "override") return () => false;
  if (decision.kind === "scope-add") {
    const isAdded = matchesWritten([decision.glob]);
    return ({ rule, path }) =>
      rule.startsWith("scope/") && !BEYOND_SCOPE.includes(rule) && isAdded(path);
  }
  // Accepting something as a question is not accepting it once it blocks.
  return ({ digest, level }) =>
    digest === decision.finding.digest &&
    (decision.kind === "reopen" || isAtLeast(decision.finding.level, level));
}

function rulingOf(decision: Decision | undefined): Ruling | null {
  if (!decision || decision.kind === "reopen") return null;
  const { kind, by, at, head, reason } = decision;
  return { kind, by, at, head, reason };
}

function widenScope(scope: ReviewResult["scope"], decisions: Decision[]): ReviewResult["scope"] {
  const additions = decisions.flatMap((decision) =>
    decision.kind === "scope-add"
      ? [{ by: decision.by, covers: matchesWritten([decision.glob]) }]
      : [],
  );
  const files = scope.files.map((file) => {
    const addition = additions.find(({ covers }) => covers(file.path));
    if (!addition || file.status === "forbidden" || file.status === "inside") return file;
    return {
      ...file,
      status: "inside" as const,
      reason: `added to the scope by ${code(addition.by)}`,
    };
  });
  return { ...scope, files };
}
