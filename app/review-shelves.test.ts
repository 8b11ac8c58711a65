import { expect, test } from "@jest/globals";
import { parseProgram } from "../analysis/languages/parse.js";
import { timeParsersBy } from "../analysis/syntax/tree-sitter/parse.js";
import type { Document } from "../core/document.js";
import { ChangeFiles } from "../core/engine/change-files.js";
import { FileStore } from "../core/file-store.js";
import { LIMITS } from "../core/limits.js";
import type { ReviewResult } from "../core/result.js";
import { memoryChange } from "../test/support/memory-change.js";
import { ReviewShelves } from "./review-shelves.js";

const USUAL = { installationId: 1, repositoryId: 10, number: 1, complete: true, models: "" };

const wordsOf = ({ text }: Document) => Promise.resolve(new Set(text.split(" ")));

/** Asks for the facts of every file and then for its document, and notes what the facts had to read. */
function review(
  shelves: ReviewShelves,
  files: Record<string, string>,
  unusual: Partial<typeof USUAL> = {},
) {
  const { number, complete, models, ...owner } = { ...USUAL, ...unusual };
  return shelves.lendTo(owner, number, async (kept) => {
    const { change, source } = memoryChange({ before: files });
    const store = new FileStore(source, kept);
    store.useModels(models);
    const reader = new ChangeFiles(change, store);
    const paths = Object.keys(files);
    const words = await Promise.all(
      paths.map((path) => reader.factsOf("head", path, "words", wordsOf)),
    );
    const read = source.batches.flat();
    const [document] = await Promise.all(paths.map((path) => reader.read("head", path)));
    return { result: { complete } as ReviewResult, words, read, document };
  });
}

test("a later review reads only content that is new, and gets its own copy of the facts", async () => {
  const shelves = new ReviewShelves();
  const first = await review(shelves, { a: "één 二", b: "old" });
  first.words[0]?.clear();
  const { words, read } = await review(shelves, { a: "één 二", b: "new" });
  expect(words.map((set) => [...(set ?? [])])).toEqual([["één", "二"], ["new"]]);
  expect(read).toEqual(["b"]);
});

test("a copy under another name cannot decide what is known of a file", async () => {
  const shelves = new ReviewShelves();
  await review(shelves, { "page.blade.php": "same" }, { number: 2 });
  expect((await review(shelves, { "page.php": "same" })).read).toEqual(["page.php"]);
});

test.each([
  ["the same pull request", {}, { facts: true, document: true }],
  ["another pull request", { number: 2 }, { facts: true, document: false }],
  ["an incomplete review", { complete: false }, { facts: true, document: false }],
  ["other custom models", { models: "other" }, { facts: false, document: false }],
  ["another repository", { repositoryId: 11 }, { facts: false, document: false }],
  ["another installation", { installationId: 2 }, { facts: false, document: false }],
])("what is used again after %s", async (_, earlier, expected) => {
  const shelves = new ReviewShelves();
  const first = await review(shelves, { a: "same" }, earlier);
  const { read, document } = await review(shelves, { a: "same" });
  expect({ facts: read.length === 0, document: document === first.document }).toEqual(expected);
});

test("a parse that ran out of time is tried again, although the review did without it", async () => {
  const shelves = new ReviewShelves();
  const parse = (secondsPerLook: number) =>
    shelves.lendTo(USUAL, 1, async ({ documents }) => {
      let now = 0;
      timeParsersBy(() => (now += secondsPerLook * 1000));
      const document = documents.open("a.py", "1", "a = 1\n".repeat(200), null);
      const program = await parseProgram(document).catch(() => null);
      return { result: { complete: true } as ReviewResult, isParsed: program !== null };
    });
  expect((await parse(LIMITS.secondsPerParse)).isParsed).toBe(false);
  expect((await parse(0)).isParsed).toBe(true);
});

const [a, b, c] = ["a", "b", "c"].map((name) => ({ [name]: name.repeat(10_000) }));
const TWO_FILES = 25_000;

test("a full shelf loses what was used longest ago", async () => {
  const shelves = new ReviewShelves({ ...LIMITS.betweenReviews, totalBytes: TWO_FILES });
  for (const files of [a, b, a, c]) await review(shelves, { ...files });
  expect((await review(shelves, { ...a, ...b, ...c })).read).toEqual(["b"]);
});

test("one huge entry does not push the others out", async () => {
  const limits = { ...LIMITS.betweenReviews, entryBytes: TWO_FILES, totalBytes: TWO_FILES };
  const shelves = new ReviewShelves(limits);
  const files = { ...a, huge: "h".repeat(TWO_FILES) };
  await review(shelves, files);
  expect((await review(shelves, files)).read).toEqual(["huge"]);
});

test.each([
  ["small", { ...a }, true],
  ["large", { ...a, ...b, ...c }, false],
])("a %s pull request's documents, while another is reviewed", async (_, files, areKept) => {
  const shelves = new ReviewShelves({ ...LIMITS.betweenReviews, othersCharacters: TWO_FILES });
  const first = await review(shelves, files);
  await review(shelves, { other: "other" }, { number: 2 });
  expect((await review(shelves, files)).document === first.document).toBe(areKept);
});

test.each([
  [1024, true],
  [64, false],
])("with %d MB of heap, the documents of 300 kB are kept: %s", async (megabytes, areKept) => {
  const shelves = new ReviewShelves(LIMITS.betweenReviews, megabytes);
  const files = { a: "a".repeat(300_000) };
  const first = await review(shelves, files);
  expect((await review(shelves, files)).document === first.document).toBe(areKept);
});
