import { expect, test } from "@jest/globals";
import { RULE_FILE, RULE_PATH } from "../support/custom-rules.js";
import { allPosted, POLICY, Scene } from "../support/on-github.js";
import type { Files } from "../stand-in/index.js";

const scene = new Scene();
const RULES = { [RULE_PATH]: RULE_FILE };
const PRINT = { "src/job.py": "def run(job):\n    print(job.name)  # progress\n" };

async function review(base: Files, change: Files) {
  const pull = scene.agentPull(scene.repository(base), change);
  const { result } = await scene.review(pull, scene.github.tokens.installation(pull.repository));
  const custom = result.findings.filter(({ rule }) => rule === "code/no-print");
  return { result, custom, said: allPosted(pull) + JSON.stringify(result) };
}

function organisation(ruleFile: string, isPrivate: boolean) {
  const files = { [RULE_PATH]: ruleFile };
  scene.github.createRepository({ name: ".github", private: isPrivate, files });
}

test("the base's rule judges a change that deletes it", async () => {
  const { result, custom } = await review(RULES, { ...PRINT, [RULE_PATH]: null });
  expect(result.findings.map(({ rule }) => rule)).toContain("policy/custom-rule-loosened");
  expect(custom).toMatchObject([
    {
      level: "review",
      line: 2,
      message: "Log `job.name`, since printed text is lost.",
      suggestion: "    log.info(job.name)  # progress",
      cwe: ["CWE-778"],
    },
  ]);
});

test("a fix keeps the arguments on both sides of a keyword", async () => {
  const ruleFile = RULE_FILE.replace("print($TEXT)", "print($...ALL, flush=True)");
  const { custom } = await review(
    { [RULE_PATH]: ruleFile.replace("info($TEXT)", "info($...ALL)") },
    { "a.py": "print(a, flush=True, end=b)\n" },
  );
  expect(custom).toMatchObject([{ suggestion: "log.info(a, end=b)" }]);
});

test("a rule that the change adds does not run", async () => {
  const { result, custom } = await review({}, { ...PRINT, ...RULES });
  expect([result.complete, custom]).toEqual([true, []]);
});

test("an old match is quiet, also with its variable renamed", async () => {
  const renamed = PRINT["src/job.py"].replaceAll("job", "task");
  const change = { "src/job.py": `${renamed}    print(task.id)\n` };
  expect((await review({ ...RULES, ...PRINT }, change)).custom).toMatchObject([{ line: 3 }]);
});

test("paths, levels and waivers apply", async () => {
  const { result, custom } = await review(
    {
      [RULE_PATH]: `${RULE_FILE}    paths: { exclude: ["*_cli.py"] }\n`,
      [POLICY]:
        "rules: { code/no-print: block }\nwaivers: [{ rule: code/no-print, path: tools, reason: Scripts }]\n",
    },
    { ...PRINT, "tools/a.py": "print(1)\n", "src/job_cli.py": "print(2)\n" },
  );
  expect(custom).toMatchObject([{ path: "src/job.py", level: "block" }]);
  expect(result.waived).toMatchObject([{ path: "tools/a.py" }]);
});

test.each([
  [`${RULE_FILE}    fix-regex: a\n`, "Line 9: `rules[0].fix-regex`"],
  [RULE_FILE.replace("print($TEXT)", "print("), "Line 8: `rules[0].pattern`"],
  [RULE_FILE.replace("no-print", "xss"), "Line 2: `rules[0].id` is taken"],
])("an invalid rule file makes the review incomplete: %#", async (ruleFile, reason) => {
  const { result } = await review({ [RULE_PATH]: ruleFile }, PRINT);
  expect(result.unread).toEqual([{ path: RULE_PATH, reason: expect.stringContaining(reason) }]);
});

test("a repository cannot replace a rule of the organisation", async () => {
  organisation(RULE_FILE, false);
  const { result, custom } = await review(
    { [RULE_PATH]: RULE_FILE.replace("WARNING", "INFO") },
    PRINT,
  );
  expect(custom).toMatchObject([{ level: "review" }]);
  expect(result.unread).toMatchObject([{ path: RULE_PATH }]);
});

test("a private organisation's rule applies, and is never quoted", async () => {
  organisation(RULE_FILE, true);
  const { custom, said } = await review({}, PRINT);
  expect(custom).toMatchObject([{ title: "An organisation rule matched", suggestion: null }]);
  expect(said).not.toMatch(/printed text|log\.info|\$TEXT|CWE-778/);
});

test("nor are a private file's mistakes", async () => {
  organisation(`${RULE_FILE}    confidential: a\n`, true);
  const { result, said } = await review({}, PRINT);
  expect(result.unread).toMatchObject([{ path: `example-org/.github:${RULE_PATH}` }]);
  expect(said).not.toContain("confidential");
});

test("with no rule files, only the pull request's own query asks for them", async () => {
  scene.github.createRepository({ name: ".github", files: { "README.md": "Hello\n" } });
  await review({}, { "notes.txt": "Hello\n" });
  const asking = scene.github
    .requestsTo({ path: "/graphql" })
    .map(({ body }) => JSON.stringify(body))
    .filter((body) => body.includes("remit/rules"));
  expect(asking).toEqual([expect.stringContaining("query PullRequest(")]);
});
