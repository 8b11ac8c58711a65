import { describe, expect, test } from "@jest/globals";
import { readFileSync, statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import colours from "picocolors";
import { listHistory } from "../git/history.js";
import { Repository } from "../git/repository.js";
import { GitSource } from "../git/source.js";
import { renderTerminal } from "../report/terminal.js";
import { LocalCheckout } from "../test/support/local-checkout.js";
import { FAKE_TOKEN } from "../test/support/text.js";
import { reviewLocal } from "./review-local.js";

const LEAK = `token = "${FAKE_TOKEN}"\n`;

function onBranch(files: Record<string, string> = { "a.txt": "1\n" }): LocalCheckout {
  const checkout = LocalCheckout.with(files);
  checkout.git("checkout", "-b", "work");
  return checkout;
}

// Other systems refuse such names.
(process.platform === "linux" ? describe : describe.skip)("names that are not UTF-8", () => {
  const pathOf = ({ path }: LocalCheckout, name: string) =>
    Buffer.concat([Buffer.from(`${path}/`), Buffer.from(name, "latin1")]);

  test.each([false, true])("are each reviewed, with worktree %s", async (worktree) => {
    const checkout = onBranch();
    writeFileSync(pathOf(checkout, "a\xE8.txt"), LEAK);
    writeFileSync(pathOf(checkout, "a\xE9.txt"), "Harmless\n");
    writeFileSync(pathOf(checkout, "a\xEA.txt"), LEAK);
    checkout.save({ "a\uFFFD.txt": "Harmless\n", "a\\xE8.txt": "Harmless\n" });
    if (!worktree) checkout.commit("Add notes");

    expect(await reviewLocal({ repo: checkout.path, worktree })).toMatchObject({
      verdict: "block",
      complete: true,
      files: { changed: 5 },
      findings: [{ path: String.raw`a\xE8.txt` }, { path: String.raw`a\xEA.txt` }],
    });
  });

  test("have their own place in a tree, and their own history", async () => {
    const checkout = onBranch();
    const shas = ["a\xE8.txt", "a\xE9.txt"].map((name) => {
      writeFileSync(pathOf(checkout, name), name);
      return checkout.commit("Add a note");
    });
    const commit = shas[1]!;
    const repository = await Repository.open(checkout.path);
    const source = new GitSource(repository);
    const entries = (await source.listTree(commit)).entries.slice(1);
    const paths = entries.map(({ path }) => path);

    expect(await source.identifyFiles(paths.map((path) => ({ commit, path })))).toEqual(
      entries.map(({ blob }) => blob),
    );
    expect(await listHistory(repository, commit, paths)).toMatchObject(
      shas.map((sha) => [{ sha }]),
    );
  });

  test("cannot hide settings behind a link", async () => {
    const checkout = onBranch();
    const bypass = JSON.stringify({ permissions: { defaultMode: "bypassPermissions" } });
    checkout.save({ ".claude/a\uFFFD": "{}" });
    writeFileSync(pathOf(checkout, ".claude/a\xE8"), bypass);
    symlinkSync(Buffer.from("a\xE8", "latin1"), join(checkout.path, ".claude/settings.json"));
    expect(await reviewLocal({ repo: checkout.path, worktree: true })).toMatchObject({
      complete: false,
      unread: expect.arrayContaining([
        { path: ".claude/settings.json", reason: expect.stringContaining("cannot be followed") },
      ]),
    });
  });
});

describe("uncommitted work", () => {
  const NOTICE = [expect.stringContaining("Add `--worktree`")];

  test.each(["a.txt", "new/b.txt"])(
    "in %s is pointed out, with or without commits",
    async (path) => {
      const checkout = onBranch();
      const noticesOf = async (request = {}) =>
        (await reviewLocal({ repo: checkout.path, ...request })).notices;
      checkout.save({ [path]: "2\n" });
      expect(await noticesOf()).toEqual(NOTICE);
      checkout.commit("Count on");
      expect(await noticesOf()).toEqual([]);
      checkout.save({ [path]: "3\n" });
      expect(await noticesOf()).toEqual(NOTICE);
      expect(await noticesOf({ worktree: true })).toEqual([]);
      expect(await noticesOf({ head: "main" })).toEqual([]);
    },
  );

  test("keeps the last line from being green", async () => {
    const checkout = onBranch();
    const palette = colours.createColors(true);
    const report = async () => renderTerminal(await reviewLocal({ repo: checkout.path }), palette);
    checkout.save({ "a.txt": "2\n" });
    expect(await report()).toContain(palette.yellow("Not reviewed: the changes are not committed"));
    expect(await report()).not.toContain("allow");

    checkout.commit("Count on");
    checkout.save({ "a.txt": "3\n" });
    expect(await report()).toContain(
      palette.yellow("allow: No findings in 1 file; uncommitted work not reviewed"),
    );
  });

  test("is looked for without running a filter or writing the index", async () => {
    const checkout = onBranch({ "a.txt": "1\n", ".gitattributes": "*.txt filter=mark\n" });
    checkout.git("config", "filter.mark.clean", "touch ran; cat");
    utimesSync(join(checkout.path, "a.txt"), 1000, 1000);
    const index = readFileSync(join(checkout.path, ".git/index"));
    expect((await reviewLocal({ repo: checkout.path })).notices).toEqual([]);
    expect(statSync(join(checkout.path, "ran"), { throwIfNoEntry: false })).toBeUndefined();
    expect(readFileSync(join(checkout.path, ".git/index"))).toEqual(index);
  });

  test("is seen if it was saved in the same second as the index", async () => {
    const checkout = onBranch();
    const backdate = (path: string) => utimesSync(join(checkout.path, path), 1000, 1000);
    checkout.git("config", "core.trustctime", "false");
    backdate("a.txt");
    checkout.git("add", "a.txt");
    checkout.save({ "a.txt": "2\n" });
    ["a.txt", ".git/index"].forEach(backdate);
    expect((await reviewLocal({ repo: checkout.path, worktree: true })).files.changed).toBe(1);
  });

  test("beside a nested repository with no commit is reviewed, and that folder is unread", async () => {
    const checkout = onBranch();
    checkout.git("init", "nested");
    checkout.save({ "nested/a.txt": "1\n", "z.txt": LEAK });
    expect(await reviewLocal({ repo: checkout.path, worktree: true })).toMatchObject({
      findings: [{ path: "z.txt" }],
      complete: false,
      unread: [{ path: "nested/", reason: expect.stringContaining("Delete its `.git` folder") }],
    });
  });

  test.each(["--sparse-index", "--no-sparse-index"])(
    "outside a sparse checkout is reviewed, with %s",
    async (flag) => {
      const checkout = onBranch({ "in/a.txt": "1\n", "out/kept.txt": "1\n", "out/old.txt": "1\n" });
      checkout.git("sparse-checkout", "set", "--cone", flag, "in");
      checkout.save({ "out/new.txt": LEAK, "out/old.txt": LEAK });
      expect(await reviewLocal({ repo: checkout.path, worktree: true })).toMatchObject({
        complete: true,
        files: { changed: 2 },
        findings: [{ path: "out/new.txt" }, { path: "out/old.txt" }],
      });
    },
  );
});

test("empty commits are no part of the task, though they still show the agent", async () => {
  const checkout = onBranch();
  checkout.commit("Initial plan");
  checkout.commit("Count on", { "a.txt": "2\n" });
  checkout.commit("Trigger CI");
  expect(await reviewLocal({ repo: checkout.path })).toMatchObject({
    task: { title: "Count on" },
    provenance: { agent: "copilot" },
  });
});
