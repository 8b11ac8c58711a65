import { expect, test } from "@jest/globals";
import fc from "fast-check";
import type { ReviewResult } from "../../core/result.js";
import { RULE_FAMILIES } from "../../core/rule.js";
import { FLAGGED_FILES, sampleOf } from "../support/flagged-files.js";
import { reviewSample } from "../support/review-sample.js";
import { crlf } from "../support/text.js";
import { mutated, PIECES } from "./mutations.js";

const SEED = 20_260_615;

const PATHS = [
  ...FLAGGED_FILES.map(({ path }) => path),
  ...["pnpm-lock.yaml", "yarn.lock", "uv.lock", "go.sum", "go.mod", "pyproject.toml", "setup.py"],
  ...["requirements.txt", ".npmrc", ".gitmodules", ".mcp.json", ".vscode/tasks.json", "action.yml"],
  ...[".claude/skills/a/SKILL.md", ".codex/rules/a.rules", ".gemini/settings.json", "bin/run"],
  ...["tsconfig.json", "jest.config.js", "setup.cfg", "test_a.py", "a_test.go", "a\nb.tsx"],
];

const crashesIn = ({ unread }: ReviewResult) =>
  unread.filter(({ reason }) => reason.includes("failed here"));

const everywhere = <Content>(content: Content) =>
  Object.fromEntries(PATHS.map((path) => [path, content]));

test("no rule crashes on arbitrary bytes, under any kind of path", async () => {
  const content = fc.oneof(
    fc.uint8Array({ maxLength: 200, size: "max" }),
    fc.string({ unit: fc.constantFrom(...PIECES) }),
    fc.json(),
  );
  const prose = fc.string({ unit: "binary" });
  const property = fc.asyncProperty(content, content, prose, async (before, after, words) => {
    const sample = { before: everywhere(before), after: everywhere(after) };
    const result = await reviewSample({ ...sample, title: words, description: words, task: words });
    expect(crashesIn(result)).toEqual([]);
  });
  await fc.assert(property, { seed: SEED, numRuns: 20 });
});

test.each(FLAGGED_FILES)("no rule crashes on a mutated $path", async ({ path, before, after }) => {
  const property = fc.asyncProperty(mutated(after), fc.boolean(), async (content, isBase) => {
    const [old, now] = isBase ? [content, after] : [before, content];
    const result = await reviewSample({ before: { [path]: old }, after: { [path]: now } });
    expect(crashesIn(result)).toEqual([]);
  });
  await fc.assert(property, { seed: SEED, numRuns: 20 });
});

test.each([
  ["nothing", (content: string) => content],
  ["only modes", (content: string) => ({ executable: content })],
  ["only line endings", crlf],
])("a change of %s has no security findings, whatever the tree holds", async (_, save) => {
  const property = fc.asyncProperty(fc.subarray(FLAGGED_FILES, { minLength: 8 }), async (files) => {
    const { findings, unread } = await reviewSample({
      before: Object.fromEntries(files.map(({ path, after }) => [path, after])),
      after: Object.fromEntries(files.map(({ path, after }) => [path, save(after)])),
    });
    expect(findings.filter(({ rule }) => !rule.startsWith("scope/"))).toEqual([]);
    expect(unread).toEqual([]);
  });
  await fc.assert(property, { seed: SEED, numRuns: 3, examples: [[FLAGGED_FILES]] });
});

const OUT_OF_SCOPE = {
  path: "infra/main.tf",
  rule: "scope/outside-declared-scope",
  level: "block",
  before: "count = 1\n",
  after: "count = 2\n",
} as const;
const OF_EACH_FAMILY = [...FLAGGED_FILES, OUT_OF_SCOPE];

test("the samples cover every family", () => {
  const families = new Set(OF_EACH_FAMILY.map(({ rule }) => rule.split("/")[0]));
  expect(families).toEqual(new Set(RULE_FAMILIES));
});

test.each(OF_EACH_FAMILY)(
  "the id of $rule in $path survives moved lines and CRLF",
  async (file) => {
    const find = async (save = (content: string) => content) => {
      const sample = sampleOf({ ...file, before: save(file.before) }, save);
      const { findings } = await reviewSample({ ...sample, scope: ["src/**"] });
      return findings.find(({ rule }) => rule === file.rule);
    };
    const first = await find();
    expect(first).toMatchObject({ level: file.level });

    const property = fc.asyncProperty(fc.nat(40), fc.boolean(), async (lines, isCrlf) => {
      const moved = (content: string) => "\n".repeat(lines) + content;
      const found = await find((content) => (isCrlf ? crlf(moved(content)) : moved(content)));
      expect(found?.digest).toBe(first?.digest);
    });
    await fc.assert(property, { seed: SEED, numRuns: 3, examples: [[7, true]] });
  },
);
