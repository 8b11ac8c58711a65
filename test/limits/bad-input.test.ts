import { expect, test } from "@jest/globals";
import { LIMITS } from "../../core/limits.js";
import { RECORD_LIMITS } from "../../core/provenance/records/record.js";
import { BYPASS } from "../support/on-github.js";
import { traceLine } from "../support/records.js";
import { reviewSample, type Sample } from "../support/review-sample.js";
import { json, scopeBlock } from "../support/text.js";

const MEGABYTE = 1024 * 1024;
const WORKFLOW = ".github/workflows/a.yml";
const POLICY = ".github/remit.yml";

const nested = (open: string, close: string) => `${open.repeat(20_000)}1${close.repeat(20_000)}`;
const LISTS = nested("[", "]");
const SUBSHELLS = nested("$(", ")");
const CHAIN = ".f()".repeat(8000);
const ALIAS_BOMB = Array.from({ length: 30 }, (_, level) => {
  const item = level === 0 ? "x," : `*a${level - 1},`;
  return `a${level}: &a${level} [${item.repeat(9)}]`;
}).join("\n");
const running = (script: string) => `on: issues\njobs:\n  a:\n    steps:\n      - run: ${script}\n`;

/** Reviews the sample beside a change that blocks, and gives what went unread. */
async function unreadIn(sample: Sample) {
  const result = await reviewSample({ ...sample, after: { ...sample.after, ...BYPASS } });
  expect(result.findings).toContainEqual(
    expect.objectContaining({ rule: "agent-config/auto-approval", level: "block" }),
  );
  return result.unread;
}

const entry = (path: string, reason: RegExp) => ({ path, reason: expect.stringMatching(reason) });

test.each<[string, string, string | Uint8Array, RegExp]>([
  ["50 MB", "a.js", Buffer.alloc(50 * MEGABYTE), /^At 50 MB, it is over the 20 MB limit/],
  ["too many lines", "a.txt", "\n".repeat(LIMITS.lines.file + 1), /500000 lines/],
  ["3 MB of code", "a.py", `x = "${"a".repeat(3 * MEGABYTE)}"`, /2 MB limit for parsing/],
  ["a minified line", "a.js", "f(a);".repeat(60_000), /250000 words and signs/],
  ["a million values", "package-lock.json", `[${"{},".repeat(500_000)}1]`, /1000000 values/],
  ["an alias bomb", WORKFLOW, ALIAS_BOMB, /aliases expand/],
])("%s is unread, and the rest is reviewed", async (_, path, content, reason) => {
  expect(await unreadIn({ after: { [path]: content } })).toEqual([entry(path, reason)]);
});

test.each([
  ["a.js", `x = ${LISTS}`],
  ["a.test.ts", nested("f(", ")")],
  ["a.py", `x = ${LISTS}`],
  ["a.go", `package a\nvar x = ${nested("(", ")")}\n`],
  ["A.java", `class A { int a = ${nested("(", ")")}; }`],
  ["A.cs", `class A { int a = ${nested("(", ")")}; }`],
  ["a.rs", `fn a() { ${nested("(", ")")}; }`],
  ["a.rb", `a = ${LISTS}`],
  ["a.php", `<?php $a = ${LISTS};`],
  ["main.tf", `resource "a" "b" {\n  c = ${LISTS}\n}\n`],
  ["pom.xml", nested("<a>", "</a>")],
  ["build.gradle", nested("a {", "}")],
  ["a.sh", SUBSHELLS],
  ["Dockerfile", `FROM scratch\nRUN ${SUBSHELLS}`],
  ["package.json", LISTS],
  [WORKFLOW, LISTS],
  [".github/workflows/b.yml", `${"- ".repeat(20_000)}a`],
  ["pyproject.toml", `a = ${LISTS}`],
])("20,000 levels of nesting leave %s unread", async (path, content) => {
  const unread = await unreadIn({ after: { [path]: content } });
  expect(unread).toContainEqual(entry(path, /deep|nest|steps/));
  expect(unread).not.toContainEqual(entry(path, /failed here/));
});

test.each([
  ["a.py", `a${CHAIN}`],
  ["a.go", `package a\nvar b = a${CHAIN}\n`],
  ["A.java", `class A { int b = a${CHAIN}; }`],
  ["A.cs", `class A { int b = a${CHAIN}; }`],
  ["a.rs", `fn b() { a${CHAIN}; }`],
  ["a.rb", `a${CHAIN}`],
  ["a.php", `<?php $a${CHAIN.replaceAll(".", "->")};`],
  ["Cargo.toml", `a${CHAIN.replaceAll("()", "")} = 1`],
])("a chain of 8,000 links leaves %s unread", async (path, content) => {
  expect(await unreadIn({ after: { [path]: content } })).toEqual([entry(path, /too deeply/)]);
});

test("data is followed through macros inside macros", async () => {
  const command = `${'format!("{}", '.repeat(20)}a${")".repeat(20)}`;
  const source = `pub fn get(axum::extract::Path(a): axum::extract::Path<String>) {
    std::process::Command::new(${command});
  }`;
  const { findings } = await reviewSample({ after: { "src/web.rs": source } });
  expect(findings).toContainEqual(expect.objectContaining({ rule: "code/command-injection" }));
});

test.each([
  ["too large", `${"SELECT 1;\n".repeat(90_000)}DROP TABLE users;`],
  ["in too many blocks", "DO $a$ DO $b$ DO $c$ DO $d$ DROP TABLE users; $d$ $c$ $b$ $a$;"],
  ["too deep", `CREATE POLICY a ON b USING (${nested("(", ")")});`],
])("a migration that is %s is named as unchecked", async (_, sql) => {
  const { unchecked } = await reviewSample({ after: { "migrations/1_a.sql": sql } });
  expect(unchecked).toMatchObject([{ path: "migrations/1_a.sql", lacks: ["infra"] }]);
});

test("Agent Trace records past the limit are left out, with a notice", async () => {
  const traces = "1\n".repeat(RECORD_LIMITS.traceRecords) + traceLine("cursor", "a.txt", 1, 1);
  const { notices, provenance } = await reviewSample({
    after: { "a.txt": "a\n", ".agent-trace/traces.jsonl": traces },
  });
  expect(notices).toContain("Only 20000 Agent Trace records were read.");
  expect(provenance.agent).toBeNull();
});

// Each ends in a syntax error, which a parser would have reported first.
test.each([
  ["a list", "- a\n".repeat(LIMITS.workflowValues + 1)],
  ["a map", "a: 1\n".repeat(LIMITS.workflowValues + 1)],
  ["brackets", `[${"a,".repeat(LIMITS.workflowValues + 1)}`],
])("a workflow with too many values in %s is refused before it is parsed", async (_, yaml) => {
  const after = { [WORKFLOW]: `${yaml}}` };
  expect(await unreadIn({ after })).toEqual([entry(WORKFLOW, /over 20000 values/)]);
});

test("signs in a workflow's scripts do not count as values", async () => {
  const script = `|\n          # ${"- a: b, ".repeat(LIMITS.workflowValues)}`;
  expect(await unreadIn({ after: { [WORKFLOW]: running(script) } })).toEqual([]);
});

test("nested Markdown is read", async () => {
  const markdown = `${LISTS}\n\n${"> ".repeat(20_000)}a`;
  expect(await unreadIn({ after: { "AGENTS.md": markdown }, task: markdown })).toEqual([]);
});

test("long runs of one character are read", async () => {
  const after = {
    "AGENTS.md": `${"~".repeat(200_000)}\``,
    "a.sh": `tar ${"c".repeat(200_000)}1 a`,
  };
  expect(await unreadIn({ after })).toEqual([]);
});

test("settings count towards a total for the change", async () => {
  const settings = `{ "a": [${"1,".repeat(160_000)}1] }`;
  const after = { "a/tsconfig.json": settings, "b/tsconfig.json": settings };
  expect(await unreadIn({ after })).toEqual([entry("b/tsconfig.json", /over 300000 settings/)]);
});

test("an expression too deep to parse does not pass", async () => {
  const expression = nested("(", ")").replace("1", "github.event.issue.title");
  const result = await reviewSample({
    after: { [WORKFLOW]: running(`echo \${{ ${expression} }}`) },
  });
  expect(result.unread).toContainEqual(entry(WORKFLOW, /expression/));
});

test.each([
  ["an alias bomb", ALIAS_BOMB, /alias/],
  ["deep nesting", `paths: ${LISTS}`, /nested too deeply/],
])("%s in a policy or scope block is named", async (_, yaml, reason) => {
  expect(await unreadIn({ before: { [POLICY]: yaml }, task: scopeBlock(yaml) })).toEqual([
    entry(POLICY, reason),
    entry("task.md", reason),
  ]);
});

test("a 1 MB description or task is unread", async () => {
  const prose = "word ".repeat(MEGABYTE / 5);
  expect(await unreadIn({ task: prose, description: prose })).toEqual([
    entry("task.md", /256 kB/),
    entry("the description", /256 kB/),
  ]);
});

test("a glob that would make a regular expression backtrack is judged", async () => {
  const path = "a".repeat(250);
  const { findings } = await reviewSample({
    scope: [`${"*a".repeat(100)}b`],
    after: { [path]: "a" },
  });
  expect(findings).toMatchObject([{ rule: "scope/outside-declared-scope", path }]);
});

test("a 10 MB lockfile is read to its last entry", async () => {
  const lockfile = (lastHost: string) => {
    const packages = Array.from({ length: 10_000 }, (_, index): [string, object] => {
      const host = index === 9999 ? lastHost : "registry.npmjs.org";
      const resolved = `https://${host}/p${index}/-/p${index}-1.0.0.tgz`;
      return [
        `node_modules/p${index}`,
        { version: "1.0.0", resolved, deprecated: "old ".repeat(230) },
      ];
    });
    return { "package-lock.json": json({ packages: Object.fromEntries(packages) }) };
  };
  const after = lockfile("mirror.invalid");
  expect(after["package-lock.json"].length).toBeGreaterThan(10 * MEGABYTE);
  const { findings, unread } = await reviewSample({
    before: lockfile("registry.npmjs.org"),
    after,
  });
  expect(unread).toEqual([]);
  expect(findings[0]).toMatchObject({ rule: "supply-chain/lockfile-source", level: "review" });
});
