import { readFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { groupBy } from "../core/collections.js";
import { type Rule, RULE_FAMILIES } from "../core/rule.js";
import { type Advisory, ADVISORIES } from "../rules/advisories/catalogue.js";
import { RULES } from "../rules/index.js";
import type { AdvisoryExample } from "../test/advisories/example.js";
import { loadExamples, NOT_IN_A_DIFF } from "../test/advisories/tables.js";
import { languagesPage } from "./languages-page.js";
import { table } from "./markdown-table.js";

const NOTICE = "<!-- Written by `npm run docs`. Do not edit. -->";

const FAMILY_TITLES: Record<(typeof RULE_FAMILIES)[number], string> = {
  scope: "Scope",
  integrity: "Tests, checks and unfinished work",
  hygiene: "Hygiene",
  "agent-config": "Agent settings",
  instructions: "Instructions and skills",
  shell: "Shell",
  workflow: "Workflows",
  "supply-chain": "Supply chain",
  infra: "Databases and infrastructure",
  secret: "Secrets",
  code: "Code",
  policy: "Policy",
};

const inProject = (path: string) => new URL(`../${path}`, import.meta.url);

/** The pages that are made from the rules, the languages and the catalogue, each with the text that it should have. */
export async function generatedPages(): Promise<{ file: URL; text: string }[]> {
  const pages = {
    "docs/reference/rules.md": rulesPage(),
    "docs/reference/languages.md": await languagesPage(),
    "docs/reference/advisories.md": advisoriesPage(await loadExamples()),
  };
  const formatted = Object.entries(pages).map(async ([path, blocks]) => {
    const file = inProject(path);
    const options = { ...(await resolveConfig(file)), parser: "markdown" };
    return { file, text: await format([NOTICE, ...blocks].join("\n\n"), options) };
  });
  return Promise.all(formatted);
}

function rulesPage(): string[] {
  const sections = RULE_FAMILIES.flatMap((family) => {
    const rows = RULES.filter(({ id }) => id.startsWith(`${family}/`)).map((rule) => [
      linkTo(rule),
      rule.title,
      rule.level,
    ]);
    return rows.length > 0
      ? [`## ${FAMILY_TITLES[family]}`, table(["Rule", "Reports", "Usual level"], rows)]
      : [];
  });
  return [
    "# Rules",
    "Each rule's page says what it flags and what it leaves alone. `remit explain RULE` prints the same page.",
    "A finding may rank above or below its rule's usual level. `rules` in `.github/remit.yml` sets a level or turns a rule off.",
    ...sections,
  ];
}

function advisoriesPage(examples: AdvisoryExample[]): string[] {
  const sources = new Map(
    RULES.map((rule) => [rule, readFileSync(inProject(`rules/${rule.id}.ts`), "utf8")]),
  );
  const rowOf = ({ id, url, product, signal, basis }: Advisory) => {
    const rules = RULES.filter(
      (rule) =>
        rule.advisories?.includes(id) === true ||
        sources.get(rule)?.includes(`"${id}"`) === true ||
        examples.some((example) => example.advisory === id && example.rule === rule.id),
    );
    const covered = rules.map(linkTo).join(", ") || (NOT_IN_A_DIFF[id] ?? "No rule");
    return [
      `[${id}](${url})${basis === "inferred" ? " †" : ""}`,
      plain(product),
      plain(signal),
      covered,
    ];
  };
  const sections = [...groupBy(ADVISORIES, ({ family }) => family)].flatMap(
    ([family, advisories]) => [
      `## ${headingOf(family)}`,
      table(["Advisory", "Product", "What can show in a diff", "Rules"], advisories.map(rowOf)),
    ],
  );
  return [
    "# Advisories",
    `Remit's catalogue holds ${ADVISORIES.length} published advisories. Nearly all of these flaws are patched. A finding that cites one says that the change matches its precondition, not that the project has the flaw.`,
    "A rule may cover only some of the signs listed for an advisory: its page says which. † marks a link to the diff that is Remit's reasoning and is not in the record.",
    ...sections,
  ];
}

function headingOf(family: string): string {
  const words = family.replaceAll("-", " ").replace("mcp", "MCP");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function linkTo({ id }: Rule): string {
  return `[${id}](../../rules/${id}.md)`;
}

function plain(text: string): string {
  return text.replace(/[\\`*_<|[\]$]/g, "\\$&");
}
