import { afterAll, expect, test } from "@jest/globals";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { GitRepository } from "../stand-in/git-repository.js";
import { RULE_FILE, RULE_PATH } from "../support/custom-rules.js";
import { remit, ROOT } from "../support/run.js";

const scratch = mkdtempSync(join(tmpdir(), "remit-rules-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function folderOf(files: Record<string, string>): string {
  const folder = mkdtempSync(join(scratch, "files-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

test("review and replay run the base's rules, saved as Windows saves them", async () => {
  const repository = new GitRepository({ parentFolder: scratch });
  repository.commit({ files: { [RULE_PATH]: `\uFEFF${RULE_FILE.replaceAll("\n", "\r\n")}` } });
  repository.commit({ files: { "a.py": "print(1)\n" }, message: "Update\n\nMade-with: Cursor" });
  const repo = ["--repo", repository.path];
  const review = await remit(["review", ...repo, "--base", "main~1", "--head", "main"]);
  expect(review.stdout).toContain("code/no-print");
  expect((await remit(["replay", ...repo])).stdout).toContain("code/no-print");
});

test("rules test reports misses, false alarms and unknown ids, and lets todos be", async () => {
  const examples = [
    ["ruleid: no-print", "print(1)"],
    ["ruleid: no-print", "show(1)"],
    ["ok: no-print", "print(2)"],
    ["todoruleid: no-print", "show(2)"],
    ["todook: no-print", "print(3)"],
    ["ok: no-prnt", "show(3)"],
  ].map(([comment, line]) => `# ${comment}\n${line}\n`);
  const folder = folderOf({ "a.yml": RULE_FILE, "a.py": `${examples.join("")}print(4)\n` });
  const { status, stdout } = await remit(["rules", "test", folder, "--format", "json"]);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    todo: 2,
    remarks: [
      { line: 4, message: "`code/no-print` should match this line, and does not." },
      { line: 6, message: "`code/no-print` matches this line, and should not." },
      { line: 12, message: "The rule file has no rule `code/no-prnt`." },
      { line: 13, message: "`code/no-print` matches this line, and should not." },
    ],
  });
});

test("the manual's rules pass its examples", async () => {
  const page = readFileSync(join(ROOT, "docs/writing-rules.md"), "utf8");
  const blocks = [...page.matchAll(/```\w+\n(?:#|\/\/) (\.github\S+)\n(.+?)```/gs)];
  const folder = folderOf(Object.fromEntries(blocks.map(([, path, text]) => [path, text])));
  expect(
    await remit(["rules", "test", "--strict", join(folder, dirname(RULE_PATH))]),
  ).toMatchObject({
    status: 0,
    stdout: "No mistakes found in 2 rules, with 4 examples checked.\n",
  });
});

test("policy check knows custom ids, and reports an invalid rule file", async () => {
  const folder = folderOf({
    ".github/remit.yml": "rules: { code/no-print: block }\n",
    [RULE_PATH]: RULE_FILE,
    ".github/remit/rules/other.yml": "rule: []\n",
  });
  const { status, stdout } = await remit(["policy", "check", "--repo", folder]);
  expect(status).toBe(1);
  expect(stdout).toContain("other.yml:1 error `rule` is not a known key.");
  expect(stdout).toContain("1 error and 0 warnings");
});

test("policy check and rules test find settings in any letter case and sub-folder", async () => {
  const folder = folderOf({
    ".github/Remit.yml": "rules: { code/no-print: block }\n",
    ".github/remit/Rules/python/logging.yml": RULE_FILE,
    ".github/remit/Rules/python/logging.py": "# ruleid: no-print\nprint(1)\n",
  });
  const check = await remit(["policy", "check", "--repo", folder]);
  expect(check.stdout).toMatch(/No mistakes found in \S+Remit\.yml and \S+python\/logging\.yml/);
  expect((await remit(["rules", "test", join(folder, ".github/remit/Rules")])).stdout).toBe(
    "No mistakes found in 1 rule, with 1 example checked.\n",
  );
});

test("policy check names a second policy file", async () => {
  const folder = folderOf({ ".github/remit.yml": "", ".github/remit.yaml": "mode: enforce\n" });
  const { status, stdout } = await remit(["policy", "check", "--repo", folder]);
  expect(status).toBe(0);
  expect(stdout).toContain("remit.yaml:1 warning This second policy file is not applied");
});
