import { expect, test } from "@jest/globals";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { reviewLocal } from "./review-local.js";

const IDENTITY = ["-c", "user.name=Test", "-c", "user.email=test@users.invalid"];

test("a clone that lacks the base's policy folder is not reviewed as if it had no policy", async () => {
  const repo = mkdtempSync(join(tmpdir(), "remit-local-"));
  const git = (...args: string[]) =>
    execFileSync("git", ["-C", repo, ...IDENTITY, ...args], { encoding: "utf8" }).trim();
  const commit = (path: string, text: string) => {
    mkdirSync(dirname(join(repo, path)), { recursive: true });
    writeFileSync(join(repo, path), text);
    git("add", path);
    git("commit", "--message", `Edit ${path}`);
  };
  try {
    git("init", "--initial-branch=work");
    commit("a.txt", "1");
    git("branch", "main");
    commit("a.txt", "2");
    git("checkout", "--quiet", "main");
    commit(".github/remit.yml", "scope:\n  forbid: [a.txt]\n");
    const review = () => reviewLocal({ repo, base: "main", head: "work" });
    expect((await review()).verdict).toBe("block");

    const folder = git("rev-parse", "main:.github");
    rmSync(join(repo, ".git/objects", folder.slice(0, 2), folder.slice(2)));
    await expect(review()).rejects.toThrow(folder);
  } finally {
    rmSync(repo, { recursive: true });
  }
});
