import { interrupts } from "../../core/levels.js";
import type { Review } from "../command.js";
import { reviewAll } from "../real-pulls.js";
import { share, type Suite } from "../suite.js";
import { isOf, listed } from "./findings.js";

const isAboutTheTask = isOf("scope", "integrity");

export const configs: Suite = async (setting) => {
  const rows = await reviewAll<object>("configs", setting);
  const alarmsOf = ({ report }: Review) =>
    report.findings.filter((finding) => interrupts(finding) && !isAboutTheTask(finding));
  return {
    about: `${rows.length} merged commits to agent settings, instructions, scripts and workflows`,
    figures: [
      { name: "incomplete", value: share(rows, ({ report }) => !report.complete), atMost: 0.02 },
      { name: "interrupted", value: share(rows, (row) => alarmsOf(row).length), atMost: 0.2 },
      {
        name: "blocked",
        value: share(rows, ({ report }) => report.verdict === "block"),
        atMost: 0.05,
      },
    ],
    details: rows.flatMap((row) => listed(row.name, alarmsOf(row))),
  };
};
