import { expect, test } from "@jest/globals";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { runGit } from "../../git/process.js";
import { remit } from "../support/run.js";

test("a program named git in the checkout is not run, though Windows looks there first", async () => {
  const folder = await mkdtemp(join(tmpdir(), "remit é #1 "));
  try {
    const author = ["-c", "user.name=A", "-c", "user.email=a@example.invalid"];
    await runGit(["init", folder]);
    await runGit([
      "-C",
      folder,
      ...author,
      "commit",
      "--allow-empty",
      "--no-gpg-sign",
      "-m",
      "Start",
    ]);
    await writeFile(join(folder, "git"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
    const env = { PATH: `.${delimiter}${process.env.PATH ?? ""}` };
    const { status, stderr } = await remit(["review", "--base", "HEAD", "--worktree"], {
      cwd: folder,
      env,
    });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
});
