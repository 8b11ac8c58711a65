// Merged pull requests: is the agent named rightly, and how often is a maintainer disturbed?
import { interrupts, isAtLeast } from "../../core/levels.js";
import type { Review } from "../command.js";
import { reviewAll } from "../real-pulls.js";
import { counted, type Figure, mean, median, quantile, type Suite } from "../suite.js";
import { isOf, listed, listedUnread } from "./findings.js";

interface Labels {
  kind: string;
  agent: string | null;
  /** False where the evidence of an agent was lost in a squash. */
  signal: boolean;
}

interface Targets {
  careful?: number;
  findingsPerPull?: number;
  p95OverMedian?: number;
}

export function pulls(manifest: string, targets: Targets): Suite {
  return async (setting) => {
    const rows = await reviewAll<Labels>(manifest, setting);
    const agents = rows.filter(({ kind }) => kind === "agent");
    const others = rows.filter(({ kind }) => kind !== "agent");
    const signalled = agents.filter(({ signal }) => signal);
    const isNamedRightly = ({ report, agent }: Review & Labels) =>
      report.provenance.agent === agent;
    // A manifest may have no rows for one of these.
    const naming = [
      { name: "agentNamed", ...counted(signalled, isNamedRightly), atLeast: 0.98 },
      {
        name: "falseAgent",
        ...counted(others, ({ report }) => report.provenance.agent),
        atMost: 0,
      },
    ];
    return {
      about: `${rows.length} merged pull requests, ${agents.length} by agents; seconds with all cores busy`,
      figures: [
        { name: "incomplete", ...counted(rows, ({ report }) => !report.complete), atMost: 0.01 },
        ...naming.filter(({ value }) => !Number.isNaN(value)),
        ...noiseOf(agents, targets),
        ...timesOf(rows, targets),
      ],
      details: [
        ...rows.flatMap(listedUnread),
        ...[...signalled, ...others]
          .filter((row) => !isNamedRightly(row))
          .map(({ name, agent }) => `${name}: not named as labelled, ${agent ?? "no agent"}`),
        ...agents.flatMap(({ name, report }) => listed(name, report.findings.filter(interrupts))),
      ],
    };
  };
}

function noiseOf(rows: Review[], targets: Targets): Figure[] {
  const reports = rows.map(({ report }) => report);
  const findings = reports.map((report) => report.findings);
  return [
    {
      name: "interrupted",
      ...counted(reports, ({ verdict }) => isAtLeast(verdict, "review")),
      atMost: 0.08,
    },
    { name: "blocked", ...counted(reports, ({ verdict }) => verdict === "block"), atMost: 0.005 },
    { name: "noted", ...counted(findings, (all) => all.length), atMost: 0.35 },
    { name: "codeFlagged", ...counted(findings, (all) => all.some(isOf("code"))), atMost: 0.08 },
    {
      name: "careful",
      ...counted(reports, ({ brief }) => brief?.lane === "careful"),
      atMost: targets.careful,
    },
    {
      name: "findingsPerPull",
      value: mean(findings.map((all) => all.length)),
      atMost: targets.findingsPerPull,
    },
  ];
}

function timesOf(rows: Review[], targets: Targets): Figure[] {
  const seconds = rows.map(({ ms }) => ms / 1000);
  const slow = quantile(seconds, 0.95);
  return [
    { name: "medianSeconds", value: median(seconds) },
    { name: "p95Seconds", value: slow },
    { name: "p95OverMedian", value: slow / median(seconds), atMost: targets.p95OverMedian },
  ];
}
