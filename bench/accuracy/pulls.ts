import { interrupts } from "../../core/levels.js";
import { reviewAll } from "../real-pulls.js";
import { median, quantile, share, type Suite, sum } from "../suite.js";
import { isOf, listed } from "./findings.js";

interface Labels {
  kind: string;
  agent: string | null;
  /** False where the evidence of an agent was lost in a squash. */
  signal: boolean;
}

export const pulls: Suite = async (setting) => {
  const rows = await reviewAll<Labels>("pulls", setting);
  const agents = rows.filter(({ kind }) => kind === "agent");
  const others = rows.filter(({ kind }) => kind !== "agent");
  const signalled = agents.filter(({ signal }) => signal);
  const reports = agents.map(({ report }) => report);
  const seconds = rows.map(({ ms }) => ms / 1000);
  return {
    about: `${rows.length} merged pull requests, ${agents.length} by agents; seconds with all cores busy`,
    figures: [
      { name: "incomplete", value: share(rows, ({ report }) => !report.complete), atMost: 0.01 },
      {
        name: "agentNamed",
        value: share(signalled, ({ report, agent }) => report.provenance.agent === agent),
        atLeast: 0.98,
      },
      {
        name: "falseAgent",
        value: share(others, ({ report }) => report.provenance.agent),
        atMost: 0,
      },
      {
        name: "interrupted",
        value: share(reports, ({ findings }) => findings.some(interrupts)),
        atMost: 0.1,
      },
      {
        name: "blocked",
        value: share(reports, ({ verdict }) => verdict === "block"),
        atMost: 0.015,
      },
      {
        name: "codeFlagged",
        value: share(reports, ({ findings }) => findings.some(isOf("code"))),
        atMost: 0.1,
      },
      {
        name: "findingsPerPull",
        value: sum(reports.map(({ findings }) => findings.length)) / reports.length,
        atMost: 1,
      },
      { name: "medianSeconds", value: median(seconds) },
      { name: "p95Seconds", value: quantile(seconds, 0.95) },
    ],
    details: [
      ...rows.flatMap(({ name, report }) =>
        report.unread.slice(0, 1).map(({ path, reason }) => `${name}: unread ${path}: ${reason}`),
      ),
      ...[...signalled, ...others]
        .filter(({ report, agent }) => report.provenance.agent !== agent)
        .map(({ name, agent }) => `${name}: not named as labelled, ${agent ?? "no agent"}`),
      ...agents.flatMap(({ name, report }) => listed(name, report.findings.filter(interrupts))),
    ],
  };
};
