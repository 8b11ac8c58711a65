// test/github/search.test.ts compares what git finds with what GitHub does.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "@jest/globals";
import { LIMITS } from "../core/limits.js";
import { type Files, GitRepository, rawByte } from "../test/stand-in/git-repository.js";
import { Repository } from "./repository.js";
import { CloneSearch } from "./search.js";
import { GitSource } from "./source.js";

const scratch = mkdtempSync(join(tmpdir(), "remit-search-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function git(folder: string, ...args: string[]): string {
  return execFileSync("git", ["-C", folder, ...args], { encoding: "utf8", stdio: "pipe" }).trim();
}

function cloneOf(files: Files, ...options: string[]) {
  const origin = new GitRepository({ parentFolder: scratch });
  origin.run(["config", "uploadpack.allowFilter", "true"]);
  const commit = origin.commit({ files });
  const folder = mkdtempSync(join(scratch, "clone-"));
  git(scratch, "clone", ...options, pathToFileURL(origin.path).href, folder);
  return { folder, commit };
}

async function search({ folder, commit }: { folder: string; commit: string }, ...words: string[]) {
  return new GitSource(await Repository.open(folder)).search({ commit, base: commit, words });
}

test("tells which file holds which word, under names that are not UTF-8 too", async () => {
  const odd = `caf${rawByte(0xe9)}`;
  const clone = cloneOf({ a: "pay ship", [odd]: "ship" }, "--bare");
  expect(await search(clone, "pay", "ship", "none")).toEqual({
    paths: [["a"], ["a", odd], []],
    problem: null,
  });
  expect(await search(clone, "none")).toEqual({ paths: [[]], problem: null });
});

test("no attribute or setting hides a file or starts a program", async () => {
  const attributes = "a.js diff=convert filter=convert\nb.js binary\n";
  const clone = cloneOf({ ".gitattributes": attributes, "a.js": "pay.", "b.js": "pay." });
  const mark = join(scratch, "ran");
  writeFileSync(join(clone.folder, ".git/info/attributes"), attributes);
  const settings = {
    "diff.convert.textconv": `touch ${mark};:`,
    "filter.convert.smudge": `touch ${mark}`,
    "core.pager": `touch ${mark}`,
    "pager.grep": "true",
    "color.ui": "always",
    "grep.patternType": "perl",
    "grep.lineNumber": "true",
    "submodule.recurse": "true",
  };
  for (const setting of Object.entries(settings)) git(clone.folder, "config", ...setting);
  expect((await search(clone, "pay.", "(")).paths).toEqual([["a.js", "b.js"], []]);
  expect(existsSync(mark)).toBe(false);
});

test("a partial clone fetches the text that it lacks, and no pictures", async () => {
  const clone = cloneOf({ a: "pay", "logo.png": "\0" }, "--bare", "--filter=blob:none");
  expect(await search(clone, "pay")).toEqual({ paths: [["a"]], problem: null });
  const objects = git(clone.folder, "rev-list", "--objects", "--missing=print", "HEAD");
  expect(objects.match(/^\?/gm)).toHaveLength(1);
});

test("a partial clone that lacks too much is not searched", async () => {
  const files = Array.from({ length: LIMITS.search.singleFetches + 1 }, (_, n) => [n, `pay ${n}`]);
  const clone = cloneOf(Object.fromEntries(files), "--bare", "--filter=blob:none");
  expect(await search(clone, "pay")).toEqual({
    paths: null,
    problem: "This clone lacks 101 files. Clone without `--filter`.",
  });
});

test("copies of one file count towards the limit on size", async () => {
  const text = "pay".padEnd(1024);
  const { folder, commit } = cloneOf({ a: text, b: text, c: text }, "--bare");
  const repository = await Repository.open(folder);
  const limits = { ...LIMITS.search, cloneBytes: 2048 };
  const small = new CloneSearch(repository, new GitSource(repository), limits);
  expect(await small.search({ commit, base: commit, words: ["pay"] })).toEqual({
    paths: null,
    problem: "It is over the limit of 2 kB.",
  });
});

test("a lost file is reported, and the others are searched", async () => {
  const folder = mkdtempSync(join(scratch, "damaged-"));
  git(folder, "init");
  for (const name of ["kept", "lost"]) writeFileSync(join(folder, name), `pay ${name}`);
  git(folder, "add", ".");
  git(folder, "-c", "user.name=a", "-c", "user.email=a@example.invalid", "commit", "-m", "Add");
  const lost = git(folder, "rev-parse", "HEAD:lost");
  rmSync(join(folder, ".git/objects", lost.slice(0, 2), lost.slice(2)));
  expect(await search({ folder, commit: git(folder, "rev-parse", "HEAD") }, "pay")).toEqual({
    paths: [["kept"]],
    problem: "This clone has lost 1 file. Run `git fsck` to see which.",
  });
});
