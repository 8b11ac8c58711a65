import { describe, expect, test } from "@jest/globals";
import { memoryChange, type SampleFiles } from "../../test/support/memory-change.js";
import type { Document } from "../document.js";
import { UnreadableError } from "../errors.js";
import { FileStore } from "../file-store.js";
import { ChangeFiles } from "./change-files.js";

function readerOf(sample: SampleFiles) {
  const { change, source } = memoryChange(sample);
  return { source, files: new ChangeFiles(change, new FileStore(source)) };
}

describe("search", () => {
  const sample = {
    before: { "z.js": "pay()", "gone.js": "pay()", "edited.js": "ship()" },
    after: { "gone.js": null, "edited.js": "pay()" },
  };

  test("finds changed and unchanged files on each side", async () => {
    const { files } = readerOf(sample);
    expect(await files.search("base", "pay")).toEqual(["gone.js", "z.js"]);
    expect(await files.search("head", "pay")).toEqual(["edited.js", "z.js"]);
  });

  test("asks once for words that are wanted together, and never again", async () => {
    const { files, source } = readerOf(sample);
    await Promise.all(["pay", "ship", "pay", "", "\0"].map((word) => files.search("head", word)));
    await files.search("head", "ship");
    expect(source.searches).toEqual([["pay", "ship"]]);
  });

  test("is null where the source cannot search", async () => {
    const { files, source } = readerOf(sample);
    source.searchProblem = "It is too large.";
    expect(await files.search("head", "pay")).toBeNull();
  });
});

describe("factsOf", () => {
  const textOf = (document: Document) => Promise.resolve(document.text);

  test("learns once for each content, path and kind", async () => {
    const { files } = readerOf({ before: { a: "one", b: "one" }, after: { b: "two" } });
    const learnt: string[] = [];
    const learn = (document: Document) => Promise.resolve(learnt.push(document.text));
    await files.factsOf("head", "a", "imports", learn);
    await files.factsOf("base", "a", "imports", learn);
    await files.factsOf("base", "b", "imports", learn);
    await files.factsOf("head", "b", "imports", learn);
    await files.factsOf("head", "b", "exports", learn);
    expect(learnt).toEqual(["one", "one", "two", "two"]);
  });

  test.each([
    ["base", "added"],
    ["head", "deleted"],
    ["head", "KEPT"],
    ["head", "module"],
  ] as const)("is null on the %s for %s, which is no file there", async (side, path) => {
    const { files } = readerOf({
      before: { kept: "a", deleted: "b", module: { submodule: "c" } },
      after: { added: "d", deleted: null },
    });
    expect(await files.factsOf(side, path, "text", textOf)).toBeNull();
  });

  test("shares one read with both sides of an unchanged file, once the tree is listed", async () => {
    const { files, source } = readerOf({ before: { kept: "one" } });
    await files.listTree("head");
    await files.read("base", "kept");
    await files.read("head", "kept");
    expect(await files.factsOf("head", "kept", "text", textOf)).toBe("one");
    expect(source.batches).toEqual([["kept"]]);
  });

  test("names each file in its own failure", async () => {
    const { files } = readerOf({ before: { a: "same", b: "same" } });
    const fail = ({ path }: Document) => Promise.reject(new UnreadableError(path, "Broken."));
    for (const path of ["a", "b"])
      await expect(files.factsOf("head", path, "text", fail)).rejects.toMatchObject({ path });
  });
});
