import { expect, test } from "@jest/globals";
import { readdirSync, readFileSync } from "node:fs";
import { cite } from "./advisories/catalogue.js";
import { RULES } from "./index.js";

const read = (name: string) => readFileSync(new URL(name, import.meta.url), "utf8");

test("the rules listed are those that have a page", () => {
  const pages = readdirSync(new URL(".", import.meta.url), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".md"))
    .map((name) => name.replaceAll("\\", "/").replace(/\.md$/, ""));
  expect(RULES.map(({ id }) => id).sort()).toEqual(pages.sort());
});

test.each(RULES)("$id has its source, examples and page, and cites known advisories", (rule) => {
  expect(read(`${rule.id}.ts`)).toContain(`"${rule.id}"`);
  expect(read(`${rule.id}.test.ts`)).toContain("testRule(");
  expect(read(`${rule.id}.md`)).toMatch(
    new RegExp(`^# ${rule.id}\n.+\n## Flagged\n.+\n## Quiet\n`, "s"),
  );
  expect(rule.advisories?.filter((id) => !cite(id)) ?? []).toEqual([]);
});
