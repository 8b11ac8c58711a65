import { describe, expect, test } from "@jest/globals";
import { reviewLocal } from "../../pipeline/review-local.js";
import { GitRepository } from "../stand-in/git-repository.js";
import type { Files } from "../stand-in/index.js";
import { RULE_FILE, RULE_PATH } from "../support/custom-rules.js";
import { POLICY, Scene } from "../support/on-github.js";

const scene = new Scene();
const FORBIDDING = "mode: enforce\nscope: { forbid: [infra] }\n";
const WORK = { "infra/job.py": "print(1)\n" };

async function onGitHub(base: Files, change: Files = WORK) {
  const pull = scene.agentPull(scene.repository(base), change);
  return (await scene.review(pull, scene.github.tokens.installation(pull.repository))).result;
}

function inOrganisation(files: Files) {
  scene.github.createRepository({ name: ".github", files });
  return onGitHub({});
}

async function locally(base: Files, change: Files = WORK) {
  const repository = new GitRepository();
  try {
    repository.commit({ files: base });
    repository.commit({ files: change });
    return await reviewLocal({ repo: repository.path, base: "main~1", head: "main" });
  } finally {
    repository.remove();
  }
}

const rulesOf = ({ findings }: { findings: { rule: string }[] }) =>
  findings.map(({ rule }) => rule);

describe.each([
  ["a local review", locally, ""],
  ["a review on GitHub", onGitHub, ""],
  ["an organisation", inOrganisation, "example-org/.github:"],
])("%s", (_, review, prefix) => {
  test.each([".github/Remit.yml", ".github/REMIT.YAML", ".GitHub/remit.yml"])(
    "applies the policy in %s",
    async (path) => {
      const result = await review({ [path]: FORBIDDING });
      expect(result).toMatchObject({ complete: true, policy: { sources: [prefix + path] } });
      expect(rulesOf(result)).toContain("scope/forbidden-path");
    },
  );

  test("names a second policy file, and applies none of it", async () => {
    const result = await review({
      [POLICY]: "fail-on: review\n",
      ".github/remit.yaml": FORBIDDING,
    });
    expect(result).toMatchObject({
      complete: true,
      policy: { mode: "advisory", failOn: "review" },
    });
    expect(result.notices).toContain(
      `\`${prefix}.github/remit.yaml\` is not applied: only \`${prefix}${POLICY}\` counts. Merge the two.`,
    );
  });

  test.each([".github/remit/rules/python/house/logging.yml", ".github/Remit/Rules/logging.YML"])(
    "runs the rule in %s",
    async (path) => {
      const result = await review({ [path]: RULE_FILE, [POLICY]: "mode: enforce\n" });
      expect(result).toMatchObject({ complete: true, policy: { mode: "enforce" } });
      expect(rulesOf(result)).toContain("code/no-print");
    },
  );

  test("names a link in the place of the rules folder", async () => {
    const result = await review({ ".github/remit/rules": { symlink: "../../lint" } });
    expect(result.unread).toEqual([
      { path: `${prefix}.github/remit/rules`, reason: expect.stringContaining("is a link") },
    ]);
  });
});

test.each<[string, Files, Files, string[]]>([
  [
    "an edit under another spelling",
    { ".github/Remit.yml": "mode: enforce\n" },
    { ".github/Remit.yml": "mode: advisory\n" },
    ["policy/loosened"],
  ],
  [
    "a looser file that would count first",
    { ".github/Remit.yml": FORBIDDING },
    { [POLICY]: "mode: enforce\n" },
    ["policy/loosened", "policy/invalid"],
  ],
  [
    "a deletion that leaves a looser file in force",
    { [POLICY]: "mode: enforce\n", ".github/Remit.yaml": "mode: advisory\n" },
    { [POLICY]: null },
    ["policy/loosened"],
  ],
  [
    "a tightening beside an old second file",
    { [POLICY]: "mode: enforce\n", ".github/remit.yaml": "mode: advisory\n" },
    { [POLICY]: FORBIDDING },
    [],
  ],
  [
    "a change of spelling alone",
    { ".github/Remit.yml": FORBIDDING },
    { ".github/Remit.yml": null, [POLICY]: FORBIDDING },
    [],
  ],
  [
    "a rule deleted from a sub-folder",
    { ".github/remit/rules/python/logging.yml": RULE_FILE },
    { ".github/remit/rules/python/logging.yml": null },
    ["policy/custom-rule-loosened"],
  ],
  [
    "a rule moved to a sub-folder",
    { [RULE_PATH]: RULE_FILE },
    { [RULE_PATH]: null, ".github/remit/rules/python/logging.yml": RULE_FILE },
    [],
  ],
])("%s", async (_, base, change, expected) => {
  const found = rulesOf(await onGitHub(base, change)).filter((id) => id.startsWith("policy/"));
  expect(found).toEqual(expected);
});

test("a second policy file is found where the first landed after the branch began", async () => {
  const repository = new GitRepository();
  repository.commit({ files: WORK });
  repository.commit({ branch: "work", files: { [POLICY]: "mode: advisory\n" } });
  repository.commit({ files: { ".github/remit.yaml": FORBIDDING } });
  const result = await reviewLocal({ repo: repository.path, base: "main", head: "work" });
  repository.remove();
  expect(rulesOf(result)).toContain("policy/invalid");
});

test("settings in their usual places cost no listing of their own", async () => {
  await onGitHub(
    { ".github/Remit.yml": FORBIDDING, [RULE_PATH]: RULE_FILE },
    { "infra/notes.md": "One\n" },
  );
  expect(scene.github.requestsTo({ path: /\/git\/trees\// })).toHaveLength(1);
});
