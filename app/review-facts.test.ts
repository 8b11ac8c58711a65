import { expect, test } from "@jest/globals";
import type { Document } from "../core/document.js";
import { ChangeFiles } from "../core/engine/change-files.js";
import { FileStore } from "../core/file-store.js";
import { LIMITS } from "../core/limits.js";
import { memoryChange } from "../test/support/memory-change.js";
import { FactCache, type FactOwner, ReviewFacts } from "./review-facts.js";

const OWNER = { installationId: 1, repositoryId: 10 };

const wordsOf = ({ text }: Document) => Promise.resolve(new Set(text.split(" ")));

/** Asks for the facts of every file, and gives them with the paths that had to be read. */
async function review(cache: FactCache, owner: FactOwner, files: Record<string, string>) {
  const { change, source } = memoryChange({ before: files });
  const kept = new ReviewFacts(structuredClone(cache.factsOf(owner)));
  const reader = new ChangeFiles(change, new FileStore(source, kept));
  const facts = await Promise.all(
    Object.keys(files).map((path) => reader.factsOf("head", path, "words", wordsOf)),
  );
  cache.keep(owner, structuredClone(kept.used));
  return { words: facts.map((words) => [...(words ?? [])]), read: source.batches.flat() };
}

test("a later review reads only content that is new, and gets the same facts", async () => {
  const cache = new FactCache();
  await review(cache, OWNER, { a: "één 二", b: "old" });
  expect(await review(cache, OWNER, { moved: "één 二", b: "new" })).toEqual({
    words: [["één", "二"], ["new"]],
    read: ["b"],
  });
});

test.each([
  ["installation", { ...OWNER, installationId: 2 }],
  ["repository", { ...OWNER, repositoryId: 11 }],
])("another %s is handed nothing", async (_, other) => {
  const cache = new FactCache();
  await review(cache, OWNER, { a: "same" });
  expect(cache.factsOf(other).size).toBe(0);
  expect((await review(cache, other, { a: "same" })).read).toEqual(["a"]);
});

const [a, b, c] = ["a", "b", "c"].map((name) => ({ [name]: name.repeat(1000) }));
const TWO_FILES = 2500;

test("a full repository loses the facts that were used longest ago", async () => {
  const cache = new FactCache({ ...LIMITS.keptFacts, repositoryBytes: TWO_FILES });
  for (const files of [a, b, a, c]) await review(cache, OWNER, { ...files });
  expect((await review(cache, OWNER, { ...a, ...b, ...c })).read).toEqual(["b"]);
});

test("a full cache loses the repository that was reviewed longest ago", async () => {
  const cache = new FactCache({ ...LIMITS.keptFacts, totalBytes: TWO_FILES });
  const ownerOf = (repositoryId: number) => ({ ...OWNER, repositoryId });
  for (const id of [1, 2, 1, 3]) await review(cache, ownerOf(id), { ...a });
  expect([1, 2, 3].map((id) => cache.factsOf(ownerOf(id)).size)).toEqual([1, 0, 1]);
});

test("one huge file does not push the others out", async () => {
  const cache = new FactCache();
  const files = { ...a, huge: "h".repeat(LIMITS.keptFacts.fileBytes) };
  await review(cache, OWNER, files);
  expect((await review(cache, OWNER, files)).read).toEqual(["huge"]);
});
