import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GitRepository } from "../stand-in/git-repository.js";
import { BYPASS, SKIP, TEST_PATH, TESTS } from "../support/on-github.js";
import { remit } from "../support/run.js";

const scratch = mkdtempSync(join(tmpdir(), "remit-policy-"));
const repository = new GitRepository({ parentFolder: scratch });

function saved(name: string, content: string): string {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

beforeAll(() => {
  repository.commit({ files: { [TEST_PATH]: TESTS } });
  const work = repository.commit({ branch: "work", files: SKIP, message: "Work" });
  repository.commit({
    merge: [work],
    message: "Merge pull request #1 from example-org/codex/tests\n\nUpdate",
  });
  repository.commit({ files: BYPASS, message: "Update (#2)\n\nMade-with: Cursor" });
  repository.commit({ files: { "infra/queue.yml": "replicas: 2\n" }, message: "Update" });
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test("replay reviews merges, squashes and plain commits, by rule and by agent", async () => {
  const { status, stdout, stderr } = await remit(["replay", "--repo", repository.path]);
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(
    /#2 Update \(Cursor, \w+\)\n +block +agent-config\/auto-approval [^#]*\n#1 Update \(Codex/,
  );
  expect(stdout).toMatch(/integrity\/test-skipped +1 +0 +1 +0\n/);
  expect(stdout).toMatch(/No agent's mark +1 +0 +0 +0 +1\n/);
  expect(stdout).toContain("3 changes: 1 with blocking findings, 1 more to decide, 0 incomplete.");
});

test("replay --policy shows what a new policy would change", async () => {
  const policy = saved("new.yml", "mode: enforce\nscope: { forbid: [infra] }\n");
  const { stdout } = await remit([
    "replay",
    "--repo",
    repository.path,
    "--last=1",
    "--policy",
    policy,
  ]);
  expect(stdout).toMatch(
    /check: success becomes failure\n +\+ block +scope\/forbidden-path infra\/queue\.yml:1/,
  );
});

test("policy check gives file, line and fix, and fails on errors, or on warnings if strict", async () => {
  const check = (content: string, ...flags: string[]) =>
    remit(["policy", "check", saved("policy.yml", content), "--repo", repository.path, ...flags]);
  expect(
    await check("\uFEFFmode: enforce\r\nrules:\r\n  scope/forbiden-path: off\r\n"),
  ).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(
      "policy.yml:3 error There is no rule `scope/forbiden-path`.\n  Fix: Did you mean `scope/forbidden-path`?",
    ),
  });
  expect((await check("scope: { forbid: [infar] }")).status).toBe(0);
  expect((await check("scope: { forbid: [infar] }", "--strict")).status).toBe(1);
  expect(await check("scope: { forbid: [infra] }", "--strict")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("No mistakes found"),
  });
});
