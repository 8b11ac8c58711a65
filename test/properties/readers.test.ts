// Whatever a reader is given, it gives a sound result or refuses in its own words.
// For a longer run with other cases, set FUZZ_RUNS and FUZZ_SEED.
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { gzipSync } from "node:zlib";
import { Header } from "tar/header";
import { ECOSYSTEMS } from "../../analysis/ecosystems/index.js";
import { readLockedPackages } from "../../analysis/ecosystems/lockfiles.js";
import { readDependencies } from "../../analysis/ecosystems/manifests.js";
import { readResources } from "../../analysis/infrastructure/read.js";
import { LANGUAGES } from "../../analysis/languages/index.js";
import { parseProgram } from "../../analysis/languages/parse.js";
import { readOperations } from "../../analysis/migrations/read.js";
import { descendantsOf } from "../../analysis/syntax/walk.js";
import { Document } from "../../core/document.js";
import { unlessUnreadable } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import { readTraces } from "../../core/provenance/records/agent-trace.js";
import { readCheckpoints } from "../../core/provenance/records/entire.js";
import { parseNote } from "../../core/provenance/records/git-ai.js";
import { type Claim, RECORD_LIMITS } from "../../core/provenance/records/record.js";
import { ReadAllowance } from "../../core/read-allowance.js";
import { SearchError } from "../../github/search/error.js";
import { unpack } from "../../github/search/unpack.js";
import { HEAD, memoryChange } from "../support/memory-change.js";
import { gitAiNote, PRIVATE_WORDS, traceLine } from "../support/records.js";
import { json } from "../support/text.js";
import { mutated } from "./mutations.js";
import { CODE } from "./samples/code.js";
import { MIGRATIONS, RESOURCES } from "./samples/infrastructure.js";
import { LOCKFILES, MANIFESTS } from "./samples/packages.js";

const RUNS = {
  numRuns: Number(process.env.FUZZ_RUNS ?? 25),
  seed: Number(process.env.FUZZ_SEED ?? 20_260_615),
};

/** Gives the line of each thing that it finds. */
type Reader = (document: Document) => Promise<(number | null)[]>;

const READERS: [kind: string, samples: Record<string, string>, read: Reader][] = [
  ["code", CODE, linesOfNodes],
  ["migrations", MIGRATIONS, async (file) => (await readOperations(file)).map(({ line }) => line)],
  [
    "resources",
    RESOURCES,
    async (file) => (await readResources(file)).map(({ settings }) => settings.line),
  ],
  ["manifests", MANIFESTS, async (file) => (await readDependencies(file)).map(({ line }) => line)],
  [
    "lockfiles",
    LOCKFILES,
    async (file) => (await readLockedPackages(file)).map((one) => one.findLine()),
  ],
];

async function linesOfNodes(document: Document): Promise<number[]> {
  const program = await parseProgram(document);
  const nodes = program ? descendantsOf(program.root) : [];
  const misplaced = nodes.filter(
    ({ start, end }) => !(start >= 0 && start <= end && end <= document.text.length),
  );
  expect(misplaced).toEqual([]);
  return nodes.slice(1).map(({ start }) => document.lineAt(start));
}

describe.each(READERS)("%s", (_, samples, read) => {
  test.each(Object.entries(samples))("a mutated %s is read or refused", async (path, source) => {
    expect(await read(new Document(path, source))).not.toEqual([]);
    const property = fc.asyncProperty(mutated(source), async (text) => {
      const document = new Document(path, text);
      const lines = await unlessUnreadable([], () => read(document));
      const isOutside = (line: number | null) =>
        line !== null && !(line >= 1 && line <= document.lines.length + 1);
      expect(lines.filter(isOutside)).toEqual([]);
    });
    await fc.assert(property, RUNS);
  });
});

test("every language, manifest and lockfile has a sample", () => {
  const extensions = Object.keys(CODE).map((path) => path.split(".").at(-1) ?? "");
  const paths = Object.keys({ ...MANIFESTS, ...LOCKFILES });
  const formats = ECOSYSTEMS.flatMap(({ manifests, lockfiles }) => [...manifests, ...lockfiles]);
  expect([
    ...LANGUAGES.filter((language) => !extensions.some((one) => language.extensions.includes(one))),
    ...formats.filter(({ matches }) => !paths.some((path) => matches(path))),
  ]).toEqual([]);
});

async function claimsOfTrace(text: string): Promise<Claim[]> {
  const path = ".agent-trace/traces.jsonl";
  const { change } = memoryChange({ after: { [path]: text } });
  const readSides = () => Promise.resolve({ before: null, after: new Document(path, text) });
  return (await readTraces(change, { readSides }, () => Promise.resolve(HEAD))).records;
}

async function claimsOfCheckpoint(text: string): Promise<Claim[]> {
  const { source } = memoryChange({ after: { "ab/cd/metadata.json": text } });
  const store = {
    readFiles: source.readFiles.bind(source),
    findRefs: () => Promise.resolve([HEAD]),
  };
  const allowance = new ReadAllowance(RECORD_LIMITS.bytes);
  return (await readCheckpoints([{ id: "abcd", sha: HEAD }], store, allowance)).records;
}

test.each<[string, string, (text: string) => Claim[] | Promise<Claim[]>]>([
  [
    "Git AI note",
    gitAiNote({ tool: "cursor", model: "a", lines: { "a.js": "1,3-5", '"b c"': "2" } }),
    (text) => parseNote(text) ?? [],
  ],
  [
    "Agent Trace file",
    traceLine("cursor", "a.js", 2, 4) + traceLine("amp", "b.js", 1, 1),
    claimsOfTrace,
  ],
  [
    "Entire checkpoint",
    json({ agent: "Cursor", model: "a", sessions: [{}], intent: PRIVATE_WORDS }),
    claimsOfCheckpoint,
  ],
])("a mutated %s gives only lines that can exist, and a plain model", async (_, source, read) => {
  expect(await read(source)).not.toEqual([]);
  const property = fc.asyncProperty(mutated(source), async (text) => {
    for (const { model, ranges } of await read(text)) {
      expect(model ?? "").toMatch(/^[ -~]*$/);
      expect(ranges.filter(({ from, to }) => !(from >= 1 && to >= 1))).toEqual([]);
    }
  });
  await fc.assert(property, RUNS);
});

describe("an archive", () => {
  const BLOCK = 512;
  const limits = { ...LIMITS.search, fileBytes: 100 };

  function entry(path: string, content: string, type: Header["type"] = "File"): Buffer {
    const blocks = Buffer.alloc(2 * BLOCK);
    new Header({ path, type, size: content.length }).encode(blocks);
    blocks.write(content, BLOCK);
    return blocks;
  }
  const TAR = Buffer.concat([
    entry("pax_global_header", "13 comment=a\n", "GlobalExtendedHeader"),
    entry("a", "first"),
    entry("large", "a".repeat(limits.fileBytes + 1)),
    entry("b.paxheader", "12 path=b/c\n", "ExtendedHeader"),
    entry("b", "second"),
    Buffer.alloc(2 * BLOCK),
  ]);

  async function filesIn(archive: Buffer): Promise<string[]> {
    const files: string[] = [];
    const body = new Blob([archive]).stream();
    await unpack({ body, signal: new AbortController().signal }, limits, (bytes) =>
      files.push(bytes.toString("latin1")),
    );
    return files;
  }

  /** With a few bytes changed, and perhaps cut short. */
  const damaged = (bytes: Buffer) => {
    const place = fc.noBias(fc.nat(bytes.length - 1));
    const edits = fc.array(fc.tuple(place, fc.nat(255)), { maxLength: 4 });
    return fc.tuple(edits, fc.option(place, { freq: 2, nil: undefined })).map(([swaps, end]) => {
      const copy = Buffer.from(bytes);
      for (const [at, byte] of swaps) copy[at] = byte;
      return copy.subarray(0, end);
    });
  };

  test("that is damaged gives small files only, or is refused", async () => {
    expect(await filesIn(gzipSync(TAR))).toEqual(["first", "second"]);
    const archives = fc.oneof(
      damaged(gzipSync(TAR)),
      damaged(TAR).map((tar) => gzipSync(tar)),
    );
    const property = fc.asyncProperty(archives, async (archive) => {
      const files = await filesIn(archive).catch((error: unknown) => {
        if (error instanceof SearchError) return [];
        throw error;
      });
      expect(files.filter(({ length }) => length > limits.fileBytes)).toEqual([]);
    });
    await fc.assert(property, RUNS);
  });

  test("inside an archive is not unpacked, which would get round the limit on size", async () => {
    await expect(filesIn(gzipSync(gzipSync(TAR)))).rejects.toThrow("damaged");
  });
});
