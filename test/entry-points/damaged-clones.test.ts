import { expect, test } from "@jest/globals";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { LocalCheckout } from "../support/local-checkout.js";
import { remit } from "../support/run.js";

const POLICY = ".github/remit.yml";

/** The checked-out branch edits a file that the policy, which only `main` has, forbids. */
function project(): LocalCheckout {
  const checkout = LocalCheckout.with({ "src/a.txt": "1\n" });
  checkout.git("branch", "work");
  checkout.commit("Add a policy", { [POLICY]: "scope: { forbid: [src] }\n" });
  checkout.git("checkout", "work");
  checkout.commit("Count on", { "src/a.txt": "2\n" });
  checkout.commit("Count further", { "src/a.txt": "3\n" });
  return checkout;
}

function damaged(name: string, bytes?: Buffer): LocalCheckout {
  const checkout = project();
  checkout.damage(name, bytes);
  return checkout;
}

function offline(filter: string): LocalCheckout {
  const clone = project().clone(`--filter=${filter}`);
  clone.goOffline();
  return clone;
}

function overwritten(pathIn: (checkout: LocalCheckout) => string): LocalCheckout {
  const checkout = project();
  const path = join(checkout.path, pathIn(checkout));
  rmSync(path);
  writeFileSync(path, "nonsense\n".repeat(100));
  return checkout;
}

function unborn(): LocalCheckout {
  const checkout = LocalCheckout.with();
  checkout.save({ "a.txt": "1\n" });
  return checkout;
}

function packOf(checkout: LocalCheckout): string {
  checkout.git("repack", "-ad");
  const names = readdirSync(join(checkout.path, ".git/objects/pack"));
  return `.git/objects/pack/${names.find((name) => name.endsWith(".pack"))}`;
}

const SHORT = deflateSync("blob 100\0short");

const review = ({ path }: LocalCheckout, ...flags: string[]) =>
  remit(["review", "--base", "main", ...flags], { cwd: path });

test.each([
  ["the base's .github folder is lost", () => damaged("main:.github"), "git fsck"],
  ["a folder of the merge base is lost", () => damaged("main:src"), "git fsck"],
  ["the head commit is lost", () => damaged("work"), "git fsck"],
  ["the base commit is lost", () => damaged("main"), "git fsck"],
  ["a commit between them is lost", () => damaged("work~"), "git fsck"],
  ["a pack is damaged", () => overwritten(packOf), "git fsck"],
  ["the index is damaged", () => overwritten(() => ".git/index"), "git reset"],
  ["HEAD is damaged", () => overwritten(() => ".git/HEAD"), "name one with --repo"],
  ["there is no commit", unborn, "Commit your work"],
])("where %s, it stops and says what to do", async (_, make, advice) => {
  expect(await review(make(), "--worktree")).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(advice),
  });
});

test.each([
  ["the policy is lost", () => damaged(`main:${POLICY}`), POLICY],
  ["the policy is shorter than its header", () => damaged(`main:${POLICY}`, SHORT), POLICY],
  ["a file is shorter than its header", () => damaged("work:src/a.txt", SHORT), "src/a.txt"],
  ["a file is cut off", () => damaged("work:src/a.txt", SHORT.subarray(0, -6)), "src/a.txt"],
])("where %s, it is unread", async (_, make, path) => {
  const { stdout } = await review(make(), "--format=json");
  expect(JSON.parse(stdout).unread).toContainEqual({
    path,
    reason: expect.stringContaining("git fsck"),
  });
});

test.each([
  ["tree:0", "review", 2],
  ["tree:0", "replay", 2],
  ["blob:none", "review", 3],
])(
  "offline, in a clone with the filter %s, %s names the cause",
  async (filter, command, status) => {
    const base = command === "review" ? "--base=origin/main" : "--branch=origin/main";
    const run = await remit([command, base], { cwd: offline(filter).path });
    expect(run.status).toBe(status);
    expect(run.stdout + run.stderr).toContain("This is a partial clone");
  },
);

test("a damaged commit on the way to a ref is not taken for a slip in its name", async () => {
  const { path } = damaged("work~", deflateSync("commit 100\0short").subarray(0, -6));
  const { stderr } = await remit(["review", "--base=work~2"], { cwd: path });
  expect(stderr).toContain("git fsck");
});

test("a partial clone that can reach its remote is reviewed in full", async () => {
  const { path } = project().clone("--filter=tree:0");
  const { stdout } = await remit(["review", "--base=origin/main", "--format=json"], { cwd: path });
  expect(JSON.parse(stdout)).toMatchObject({ verdict: "block", complete: true });
});
