// Merged commits to files that the rules watch. Nearly all are harmless, so these measure noise.
import type { Finding } from "../../core/finding.js";
import { interrupts } from "../../core/levels.js";
import type { Review } from "../command.js";
import { reviewAll } from "../real-pulls.js";
import { counted, type Suite } from "../suite.js";
import { isOf, listed, listedUnread } from "./findings.js";

interface Targets {
  incomplete?: number;
  interrupted?: number;
  blocked?: number;
}

const isAboutTheTask = isOf("scope", "integrity");

export const configs = commits(
  "configs",
  "agent settings, instructions, scripts and workflows",
  (finding) => !isAboutTheTask(finding),
  { incomplete: 0.02, interrupted: 0.12, blocked: 0.05 },
);

export const infra = commits("infra", "migrations, containers and code owners", isOf("infra"), {});

function commits(
  manifest: string,
  files: string,
  counts: (finding: Finding) => boolean,
  targets: Targets,
): Suite {
  const alarmsOf = ({ report }: Review) => report.findings.filter(interrupts).filter(counts);
  return async (setting) => {
    const rows = await reviewAll<object>(manifest, setting);
    return {
      about: `${rows.length} merged commits to ${files}`,
      figures: [
        {
          name: "incomplete",
          ...counted(rows, ({ report }) => !report.complete),
          atMost: targets.incomplete,
        },
        {
          name: "interrupted",
          ...counted(rows, (row) => alarmsOf(row).length),
          atMost: targets.interrupted,
        },
        {
          name: "blocked",
          ...counted(rows, ({ report }) => report.verdict === "block"),
          atMost: targets.blocked,
        },
      ],
      details: [
        ...rows.flatMap(listedUnread),
        ...rows.flatMap((row) => listed(row.name, alarmsOf(row))),
      ],
    };
  };
}
