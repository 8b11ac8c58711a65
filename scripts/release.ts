// Makes a local tag whose commit is HEAD plus the Action's bundle. No branch moves, and nothing is pushed.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { VERSION } from "../core/version.js";
import { bundleAction, PROJECT_ROOT } from "./bundle.js";

const tag = `v${VERSION}`;

function git(args: string[], env: NodeJS.ProcessEnv = {}): string {
  return execFileSync("git", args, {
    cwd: PROJECT_ROOT,
    env: { ...process.env, ...env },
    encoding: "utf8",
  }).trim();
}

function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}

if (git(["status", "--porcelain"]) !== "") {
  refuse(
    "There are uncommitted changes, which the bundle would hold and the tag would not. Commit them first.",
  );
}
if (git(["tag", "--list", tag]) !== "") {
  refuse(`The tag ${tag} exists. Raise the version in package.json, and commit that first.`);
}

await bundleAction();

const scratch = mkdtempSync(join(tmpdir(), "remit-release-"));
try {
  const ownIndex = { GIT_INDEX_FILE: join(scratch, "index") };
  git(["read-tree", "HEAD"], ownIndex);
  git(["add", "--force", "action/bundle"], ownIndex);
  const commit = git([
    "commit-tree",
    git(["write-tree"], ownIndex),
    "-p",
    "HEAD",
    "-m",
    `Release ${tag}`,
  ]);
  git(["tag", "--annotate", "--message", `Remit ${VERSION}`, tag, commit]);
  console.log(`Tagged ${commit} as ${tag}. To publish it, run: git push origin ${tag}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
