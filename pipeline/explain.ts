import { readFile } from "node:fs/promises";
import { RemitError } from "../core/errors.js";
import { nearestTo } from "../core/nearest.js";
import { RULES_FOLDER } from "../core/policy/paths.js";
import type { Rule } from "../core/rule.js";
import { ADVISORIES } from "../rules/advisories/catalogue.js";
import { RULES } from "../rules/index.js";

/** A rule's page and facts, as Markdown. The family may be left out of the id. */
export async function explainRule(name: string): Promise<string> {
  const rule = findRule(name.trim().toLowerCase());
  // The bundle, like this file, sits one folder below the package's root.
  const page = await readFile(new URL(`../rules/${rule.id}.md`, import.meta.url), "utf8");
  const advisories = ADVISORIES.filter(({ id }) => rule.advisories?.includes(id));
  const facts = [
    `- Usual level: ${rule.level}`,
    `- Fix: ${rule.fix}`,
    ...(rule.cwe ? [`- Weakness: ${rule.cwe.join(", ")}`] : []),
    ...advisories.map(
      ({ id, product, mechanism, url }) => `- ${id} (${product}): ${mechanism}\n  ${url}`,
    ),
  ];
  return `${page}\n## Facts\n\n${facts.join("\n")}\n`;
}

function findRule(name: string): Rule {
  const [rule, another] = RULES.filter(({ id }) => id === name || id.endsWith(`/${name}`));
  if (rule && !another) return rule;
  const guess =
    rule?.id ??
    nearestTo(
      name,
      RULES.map(({ id }) => id),
    );
  const hint = guess === null ? "" : `Did you mean ${guess}? `;
  const custom = name.startsWith("code/") ? ` Custom rules are in ${RULES_FOLDER}.` : "";
  throw new RemitError(
    `There is no rule with the id "${name}".`,
    `${hint}Run \`remit rules\` to list them.${custom}`,
  );
}
