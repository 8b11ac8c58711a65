import { toJson } from "../report/json.js";
import { RULES } from "../rules/index.js";
import { paletteFor } from "./output.js";

export function printRules(format: "text" | "json"): void {
  if (format === "json") {
    const facts = RULES.map(({ id, title, level, fix, cwe = [], advisories = [] }) => ({
      id,
      title,
      level,
      fix,
      cwe,
      advisories,
    }));
    process.stdout.write(toJson(facts));
    return;
  }
  const { bold, dim } = paletteFor(process.stdout);
  const width = Math.max(...RULES.map(({ id }) => id.length));
  const lines = RULES.map(
    ({ id, level, title }) => `${bold(id.padEnd(width))}  ${dim(level.padEnd(6))}  ${title}`,
  );
  process.stdout.write(
    `${lines.join("\n")}\n\nLevels are the usual ones. For more, run: remit explain RULE\n`,
  );
}
