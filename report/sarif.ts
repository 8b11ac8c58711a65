import type { Location, Log, Notification, ReportingDescriptor, Result, Run } from "sarif";
import type { AuditResult } from "../core/audit.js";
import { groupBy } from "../core/collections.js";
import type { Finding } from "../core/finding.js";
import type { ReviewResult } from "../core/result.js";
import { isUnsearched } from "../core/unsearched.js";
import { toJson } from "./json.js";
import { printable } from "./printable.js";
import { describePattern } from "./wording.js";

const SARIF_LEVELS = { warn: "note", review: "warning", block: "error" } as const;

/** Code scanning's bands: low, medium and high. */
const SECURITY_SEVERITIES = { warn: "3.0", review: "6.0", block: "8.0" };

export function renderSarif(result: ReviewResult): string {
  const { agent, level } = result.provenance;
  return renderRun(result, { properties: { agent, provenance: level } });
}

/** In a category of its own, so that uploading it does not close a review's alerts. */
export function renderAuditSarif(result: AuditResult): string {
  return renderRun(
    { ...result, decided: [], unchecked: [] },
    { automationDetails: { id: "remit-audit/" } },
  );
}

type Outcome = Omit<AuditResult, "agents"> & Pick<ReviewResult, "decided" | "unchecked">;

function renderRun(result: Outcome, own: Partial<Run>): string {
  const { findings, verdict, complete } = result;
  const rules = [...groupBy(findings, ({ rule }) => rule).values()].map(([worst]) => ruleOf(worst));
  const log: Log = {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        ...own,
        tool: { driver: { name: "Remit", semanticVersion: result.version, rules } },
        invocations: [
          { executionSuccessful: complete, toolExecutionNotifications: notificationsOf(result) },
        ],
        results: findings.map(resultOf),
        properties: {
          verdict,
          complete,
          ...own.properties,
          suppressedResults: suppressedResultsOf(result),
        },
      },
    ],
  };
  return toJson(log);
}

function notificationsOf({ unread, unchecked }: Outcome): Notification[] {
  return [
    ...unread.map(({ path, reason }): Notification => ({
      level: "error",
      message: textOf(`Not read: ${path}. ${reason}`),
    })),
    ...unchecked.map((entry): Notification => ({
      level: "warning",
      message: textOf(`Not checked: ${entry.path}. ${entry.reason}`),
      locations: isUnsearched(entry) ? undefined : [locationOf(entry.path, 1)],
      properties: { lacks: entry.lacks },
    })),
  ];
}

function ruleOf({ rule, title, level, cwe }: Finding): ReportingDescriptor {
  const cweTags = cwe.map((id) => `external/cwe/${id.toLowerCase()}`);
  return {
    id: rule,
    shortDescription: { text: title },
    fullDescription: { text: `${title}.` },
    help: { text: `Run "remit explain ${rule}" for what it flags and what it leaves alone.` },
    properties:
      cwe.length > 0
        ? { tags: ["security", ...cweTags], "security-severity": SECURITY_SEVERITIES[level] }
        : {},
  };
}

/** These stay out of `results`: code scanning ignores `suppressions`, and would open an alert for each. */
function suppressedResultsOf({ waived, decided }: Outcome): Result[] {
  const suppressed = (finding: Finding, justification: string): Result => ({
    ...resultOf(finding),
    suppressions: [{ kind: "external", justification }],
  });
  return [
    ...waived.map((finding) => suppressed(finding, finding.waiver.reason ?? "Waived by policy")),
    ...decided.map((finding) => suppressed(finding, finding.decision.reason)),
  ];
}

function resultOf(finding: Finding): Result {
  const { rule, level, path, line, side, trace, id, commit, commitAgent, advisories } = finding;
  const pattern = describePattern(finding, (citation) => citation.id);
  const steps = trace.map((step) => ({
    location: { ...locationOf(step.path, step.line), message: textOf(step.note) },
  }));
  return {
    ruleId: rule,
    level: SARIF_LEVELS[level],
    message: textOf(
      `${finding.message} Fix: ${finding.fix}${pattern === null ? "" : ` Pattern: ${pattern}`}`,
    ),
    // Locations are read against the head, where a removed line is not.
    locations: [locationOf(path, side === "head" ? (line ?? 1) : 1)],
    partialFingerprints: { primaryLocationLineHash: finding.digest },
    ...(steps.length > 0 && { codeFlows: [{ threadFlows: [{ locations: steps }] }] }),
    properties: { id, side, commit, commitAgent, advisories },
  };
}

function locationOf(path: string, line: number): Location {
  const uri = path.split("/").map(encodeURIComponent).join("/");
  return {
    physicalLocation: {
      artifactLocation: { uri, uriBaseId: "%SRCROOT%" },
      region: { startLine: line },
    },
  };
}

/** In SARIF, square brackets make links and braces make placeholders. */
function textOf(message: string): { text: string } {
  return {
    text: printable(message)
      .replace(/[[\]\\]/g, "\\$&")
      .replace(/[{}]/g, "$&$&"),
  };
}
