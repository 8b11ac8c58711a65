import DataLoader from "dataloader";
import { compareText } from "./collections.js";
import { decodeText, differingUtf8 } from "./decode.js";
import type { Document } from "./document.js";
import { countUpTo } from "./parse-limits.js";
import { DocumentShelf } from "./document-shelf.js";
import { describeError, UnreadableError } from "./errors.js";
import { describeSize, LIMITS } from "./limits.js";
import { hasRoomFor, NO_ROOM } from "./memory.js";
import { ReadAllowance } from "./read-allowance.js";
import type { Unread } from "./result.js";
import { NO_SHELF, type Shelf } from "./shelf.js";
import { maySkip } from "./shortcuts.js";
import {
  type FileAddress,
  type FileRead,
  objectNameOf,
  type PastCommit,
  type SearchRequest,
  type SearchResult,
  type Source,
  type Tree,
} from "./source.js";

interface Text {
  text: string;
  asUtf8: string | null;
  lines: number;
}

type Content = Text | { problem: string; isCrowdedOut?: boolean } | null;

/** The answer to a search for one word. */
export interface Found {
  paths: string[] | null;
  problem: SearchResult["problem"];
}

/** What outlives one review. */
export interface Kept {
  /** Plain data of one repository, each under the id of the commit or blob that decides it. */
  data: Shelf;
  documents: DocumentShelf;
}

/** A Source with a memory: reads made together become one batch, and none is made twice. */
export class FileStore {
  /** Files that were asked for once the allowance was used up. */
  readonly crowdedOut: Unread[] = [];
  readonly documents: DocumentShelf;
  readonly #source: Source;
  readonly #contents: DataLoader<FileAddress, Content, string>;
  readonly #blobIds: DataLoader<FileAddress, string | null, string>;
  readonly #trees = new Map<string, Promise<Tree>>();
  readonly #histories = new Map<string, DataLoader<string, PastCommit[]>>();
  readonly #commitSizes: DataLoader<string, number | null>;
  readonly #searches = new Map<string, DataLoader<string, Found>>();
  readonly #facts = new Map<string, Promise<unknown>>();
  readonly #kept: Shelf;
  #modelsDigest = "";

  constructor(
    source: Source,
    { data = NO_SHELF, documents = new DocumentShelf() }: Partial<Kept> = {},
  ) {
    this.#source = source;
    this.#kept = data;
    this.documents = documents;
    const allowances = {
      bytes: new ReadAllowance(LIMITS.bytes),
      lines: new ReadAllowance(LIMITS.lines),
    };
    this.#contents = new DataLoader((addresses) => readContents(source, addresses, allowances), {
      cacheKeyFn: objectNameOf,
    });
    this.#blobIds = new DataLoader((addresses) => source.identifyFiles(addresses), {
      cacheKeyFn: objectNameOf,
    });
    this.#commitSizes = new DataLoader((commits) => source.countChangedFiles(commits));
  }

  /** Keeps facts and documents apart from those that were made under other custom models. */
  useModels(digest: string): void {
    this.#modelsDigest = digest;
  }

  /** Null where there is no such file. Throws `UnreadableError` where there is but it cannot be had. */
  async read(address: FileAddress): Promise<Document | null> {
    const content = await this.#contents.load(address);
    if (content && "problem" in content) {
      if (content.isCrowdedOut)
        this.crowdedOut.push({ path: address.path, reason: content.problem });
      throw new UnreadableError(address.path, content.problem);
    }
    return content && this.#documentOf(address, content);
  }

  /** Fetches in one batch what is about to be read piece by piece. */
  async prefetch(addresses: readonly FileAddress[]): Promise<void> {
    await this.#contents.loadMany(addresses);
  }

  identify(address: FileAddress): Promise<string | null> {
    return this.#blobIds.load(address);
  }

  /** Spares `identify` a look-up of what the caller already knows. */
  noteBlob(commit: string, path: string, blob: string): void {
    this.#blobIds.prime({ commit, path }, blob);
  }

  listTree(commit: string): Promise<Tree> {
    const tree = this.#trees.get(commit) ?? this.#source.listTree(commit);
    this.#trees.set(commit, tree);
    return tree;
  }

  /** Asks only for the paths that it has not asked for before. */
  listHistory(commit: string, paths: readonly string[]): Promise<PastCommit[][]> {
    const loader =
      this.#histories.get(commit) ??
      new DataLoader((wanted: readonly string[]) => this.#source.listHistory(commit, wanted));
    this.#histories.set(commit, loader);
    return Promise.all(paths.map((path) => loader.load(path)));
  }

  countChangedFiles(commits: readonly string[]): Promise<(number | null)[]> {
    return Promise.all(commits.map((commit) => this.#commitSizes.load(commit)));
  }

  /** `base` is the commit that the change starts from. */
  async search(commit: string, base: string, word: string): Promise<Found> {
    // No text file holds a NUL, and nearly every one holds white space.
    if (word.includes("\0") || word.trim() === "") return { paths: [], problem: null };
    const loader =
      this.#searches.get(commit) ??
      new DataLoader((words: readonly string[]) =>
        searchAll(this.#source, { commit, base, words }),
      );
    this.#searches.set(commit, loader);
    return loader.load(word);
  }

  /** Learns each kind of fact once for each blob and path. The path decides how the content is read. */
  factsOf<Facts>(
    address: FileAddress & { blob: string },
    kind: string,
    learn: (document: Document) => Promise<Facts>,
  ): Promise<Facts | null> {
    const key = `facts ${JSON.stringify([address.blob, address.path, this.#modelsDigest, kind])}`;
    const learnAnew = async () => {
      const kept = this.#kept.get(key);
      if (kept !== undefined) return kept as Facts;
      const document = await this.read(address);
      if (!document) return null;
      const facts = await learn(document);
      this.#kept.set(key, facts);
      // The App gets a copy, so the rules' examples also run on one.
      return maySkip(true) ? facts : structuredClone(facts);
    };
    const known = this.#facts.get(key) as Promise<Facts | null> | undefined;
    if (known && maySkip(true)) return known;
    const facts = learnAnew();
    this.#facts.set(key, facts);
    return facts;
  }

  #documentOf({ commit, path, blob }: FileAddress, { text, asUtf8 }: Text): Document {
    return this.documents.open(path, `${this.#modelsDigest} ${blob ?? commit}`, text, asUtf8);
  }
}

async function searchAll(source: Source, request: SearchRequest): Promise<Found[]> {
  const { paths, problem } = await source
    .search(request)
    .catch((error: unknown) => ({ paths: null, problem: describeError(error) }));
  return request.words.map((_, index) => ({
    paths: paths?.[index]?.toSorted(compareText) ?? null,
    problem,
  }));
}

async function readContents(
  source: Source,
  addresses: readonly FileAddress[],
  allowances: Record<"bytes" | "lines", ReadAllowance>,
): Promise<Content[]> {
  try {
    const contents = contentsThatFit(await source.readFiles(addresses, allowances.bytes));
    const admitted = allowances.lines.admit(contents, linesOf);
    return contents.map((content) =>
      admitted.has(content) ? content : tooManyLines(linesOf(content)),
    );
  } catch (error) {
    return addresses.map(() => contentOf({ status: "failed", reason: describeError(error) }));
  }
}

/** The smallest are served first. Lines take their memory only later, so room is kept for them. */
function contentsThatFit(reads: readonly FileRead[]): Content[] {
  const sizeOf = (read: FileRead) => (read.status === "read" ? read.bytes.length : 0);
  const contents = new Map<FileRead, Content>();
  let reserved = 0;
  for (const read of reads.toSorted((first, second) => sizeOf(first) - sizeOf(second))) {
    const content = contentOf(read);
    const needed = reserved + linesOf(content) * LIMITS.memory.lineBytes;
    const fits = sizeOf(read) === 0 || hasRoomFor(needed);
    if (fits) reserved = needed;
    contents.set(read, fits ? content : { problem: NO_ROOM, isCrowdedOut: true });
  }
  return reads.map((read) => contents.get(read) ?? null);
}

function linesOf(content: Content): number {
  return content && "lines" in content ? content.lines : 0;
}

function contentOf(read: FileRead): Content {
  switch (read.status) {
    case "read": {
      const text = decodeText(read.bytes);
      const asUtf8 = differingUtf8(read.bytes, text);
      return { text, asUtf8, lines: countUpTo(LIMITS.lines.file + 1, /\n/g, text) };
    }
    case "absent":
      return null;
    case "too-large":
      return tooManyBytes(read.size);
    case "failed":
      return { problem: `It could not be fetched: ${read.reason}` };
  }
}

function tooManyBytes(size: number): Content {
  const isCrowdedOut = size <= LIMITS.bytes.file;
  const why = !isCrowdedOut
    ? `it is over the ${describeSize(LIMITS.bytes.file)} limit for a file.`
    : "it would take the review past its limit on bytes read. Split the change.";
  return { problem: `At ${describeSize(size)}, ${why}`, isCrowdedOut };
}

function tooManyLines(lines: number): Content {
  const isCrowdedOut = lines <= LIMITS.lines.file;
  const problem = !isCrowdedOut
    ? `It is over the limit of ${LIMITS.lines.file} lines for a file.`
    : "It would take the review past its limit on lines read. Split the change.";
  return { problem, isCrowdedOut };
}
