import { expect, test } from "@jest/globals";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { scopeBlock } from "../../test/support/text.js";
import { checkScopeBlocks } from "../scope/check.js";
import { checkPolicy } from "./check.js";
import { policyJsonSchema } from "./json-schema.js";
import { loadPolicy } from "./load.js";

const paths = [
  "README.md",
  "infra/queue.yml",
  "infra/dns/zone.yml",
  "scripts/build.js",
  "src/mail/retry.js",
  "src/keys/a.pem",
];
const ruleIds = ["scope/forbidden-path", "scope/stray-file", "code/command-injection"];
const inherited = loadPolicy([
  { label: "organisation", isPrivate: false, text: "locked: [unattributed]" },
]);
const check = (source: string) =>
  checkPolicy(source, { ruleIds, paths, today: "2026-06-15", inherited });

function waiver(changes: Record<string, string | null> = {}): string {
  const fields = {
    rule: "code/command-injection",
    path: "scripts/**",
    reason: "Ours",
    expires: "2027-06-30",
    ...changes,
  };
  return `  - { ${Object.entries(fields).flatMap(([key, value]) => (value === null ? [] : `${key}: ${value}`))} }\n`;
}
const waivers = (...items: string[]) => `waivers:\n${items.join("")}`;

test.each([
  ["a misspelt key", "mode: enforce\nfail_on: review", 2, "Did you mean `fail-on`?"],
  ["a misspelt inner key", "scope:\n  forbidd: [infra]", 2, "Did you mean `forbid`?"],
  ["a key at the wrong depth", "forbid: [infra]", 1, "Use one of: mode, "],
  ["a misspelt value", "mode: enforced", 1, "must be one of: advisory, enforce"],
  ["a word for a switch", "solo-maintainer: yes", 1, "must be true or false"],
  ["a repeated key", "mode: enforce\nmode: advisory", 2, "not valid YAML"],
  ["a tab for an indent", "scope:\n\tforbid: [infra]", 2, "not valid YAML"],
  ["an unquoted glob", "scope:\n  forbid:\n    - *.pem", 3, "put quotes around"],
  ["a negated glob", "scope:\n  forbid: ['!src']", 2, "not supported"],
  ["a misspelt rule", "rules:\n  scope/stray-fil: off", 2, "Did you mean `scope/stray-file`?"],
  [
    "a rule in the wrong family",
    "rules:\n  code/stray-file: off",
    2,
    "Did you mean `scope/stray-file`?",
  ],
  ["a rule with no family", "rules:\n  stray-file: off", 2, "must be a rule id"],
  ["an unknown level", "rules:\n  scope/stray-file: error", 2, "must be one of: off, warn"],
  ["a glob that matches nothing", "scope:\n  forbid: [infar/**]", 2, "matches no file"],
  ["a glob meant for any depth", "scope:\n  forbid: ['*.pem']", 2, "Did you mean `**/*.pem`?"],
  ["a glob that matches everything", "scope:\n  forbid: ['**/*']", 2, "matches every file"],
  [
    "a shadowed ban",
    "scope:\n  forbid:\n    - infra/dns/**\n    - infra/**",
    3,
    "adds nothing to `infra/**` on line 4",
  ],
  ["a repeated ban", "scope:\n  forbid:\n    - infra/**\n    - infra/**", 4, "adds nothing"],
  [
    "a ban whose rule is off",
    "scope: { forbid: infra }\nrules:\n  scope/forbidden-path: off",
    3,
    "the rule that reports them is off",
  ],
  ["fail-on without enforce", "fail-on: review", 1, "no effect in advisory mode"],
  ["a locked setting loosened", "\nunattributed: skip", 2, "the organisation's policy locks"],
  ["a lock on nothing", "locked: [modes]", 1, "must be a rule id or one of"],
  ["a waiver with no reason", waivers(waiver({ reason: null })), 2, "must say why"],
  ["a waiver with an ambiguous date", waivers(waiver({ expires: "01.06.2027" })), 2, "could mean"],
  ["an expired waiver", waivers(waiver({ expires: "2026-06-14" })), 2, "expired on 2026-06-14"],
  ["a waiver without end", waivers(waiver({ expires: null })), 2, "never expires"],
  ["a waiver for every file", waivers(waiver({ path: "'**'" })), 2, "for every file"],
  ["a waiver for no file", waivers(waiver({ path: "script/**" })), 2, "matches no file"],
  [
    "a waiver of an unknown rule",
    waivers(waiver({ rule: "code/comand-injection" })),
    2,
    "Did you mean `code/command-injection`?",
  ],
  [
    "a waiver of a rule that is off",
    `rules: { code/command-injection: off }\n${waivers(waiver())}`,
    3,
    "which is off",
  ],
  [
    "a shadowed waiver",
    waivers(waiver(), waiver({ path: "scripts/build.js" })),
    3,
    "on line 2 covers this one",
  ],
  [
    "a waiver that undoes a ban",
    `scope: { forbid: infra/** }\n${waivers(waiver({ rule: "scope/forbidden-path", path: "infra" }))}`,
    3,
    "waives all that",
  ],
])("%s is caught, with its line and a fix", (_, source, line, words) => {
  const [remark, another] = check(source);
  expect([remark?.line, another]).toEqual([line, undefined]);
  expect(`${remark?.message} ${remark?.fix}`).toContain(words);
  expect(remark?.fix).not.toBe("");
});

const VALID = [
  "# Nothing yet.\nmode: advisory\n",
  `mode: enforce\nfail-on: review\nunattributed: full\nscope:\n  forbid: [infra/**, "**/*.pem"]\nrules:\n  scope/stray-file: review\n${waivers(waiver())}`,
  `scope: { forbid: [infra/**] }\nlocked: [mode, scope/forbidden-path]\n${waivers(waiver({ rule: "scope/forbidden-path", path: "infra/dns/**" }))}`,
];

test.each(VALID)("a valid policy passes the check and the JSON Schema: row %#", (source) => {
  const validate = addFormats(new Ajv()).compile(policyJsonSchema());
  expect(check(source)).toEqual([]);
  expect(validate(parse(source))).toBe(true);
  expect(validate({ ...parse(source), mode: "enforced" })).toBe(false);
  expect(validate({ ...parse(source), modes: "enforce" })).toBe(false);
});

test("the published JSON Schema is current", () => {
  expect(
    JSON.parse(readFileSync(new URL("../../remit.schema.json", import.meta.url), "utf8")),
  ).toEqual(policyJsonSchema());
});

test.each([
  [["path: [src]"], 4, "Did you mean `paths`?"],
  [["paths: [src]", "may: [test]"], 5, "must be one of"],
  [["paths: [scr/**]"], 4, "matches no file"],
  [["paths: [src/mail/**]", "forbid: [src/**]"], 4, "is forbidden by `src/**`"],
  [["paths: [infra/dns]"], 4, "is forbidden by `infra/**`"],
  [["may: [ci]"], 4, "allows everything"],
])("the scope block %j gets the same checks", (lines, line, words) => {
  const remarks = checkScopeBlocks(`Please.\n\n${scopeBlock(...lines)}`, {
    paths,
    forbidden: ["infra/**"],
  });
  expect(remarks.map((remark) => [remark.line, `${remark.message} ${remark.fix}`])).toEqual([
    [line, expect.stringContaining(words)],
  ]);
});

test("a sound scope block passes, and a hidden one is missed aloud", () => {
  const block = scopeBlock("paths: [src/**]", "forbid: [src/keys]", "may: docs");
  expect(checkScopeBlocks(block, { paths, forbidden: [] })).toEqual([]);
  expect(checkScopeBlocks(`<!--\n${block}-->`, { paths, forbidden: [] })).toMatchObject([
    { severity: "warning" },
  ]);
});
