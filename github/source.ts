import { describeError } from "../core/errors.js";
import { LIMITS, type SearchLimits } from "../core/limits.js";
import type { ReadAllowance } from "../core/read-allowance.js";
import { keptOrAsked, NO_SHELF, type Shelf } from "../core/shelf.js";
import {
  type FileAddress,
  type FileRead,
  objectNameOf,
  type PastCommit,
  type SearchRequest,
  type SearchResult,
  type Source,
} from "../core/source.js";
import { allAnswered } from "./batches.js";
import type { GitHub, RepositoryName } from "./client.js";
import { countChangedFiles, listHistory } from "./history.js";
import { contentKeyOf, fetchBlob, queryObjects } from "./objects.js";
import type { RepositorySearch } from "./search/search.js";
import { listTree, type SizedTree } from "./tree.js";

/** Empty where the object is not a blob. */
interface BlobFields {
  oid?: string;
  byteSize: number;
  text: string | null;
  isTruncated: boolean;
}

/** A file that exists, before the allowance has decided whether to take its content. */
interface FoundFile {
  size: number;
  read: () => Promise<FileRead>;
}

interface SourceOptions {
  searchLimits?: SearchLimits;
  /** For answers about commits and blobs, which never change. A failure is not kept. */
  kept?: Shelf;
}

/** Reads a repository's objects through the API. It holds the commits of forks' pull requests too. */
export class GitHubSource implements Source {
  readonly #trees = new Map<string, Promise<SizedTree>>();
  readonly #options: Required<SourceOptions>;
  #search: RepositorySearch | undefined;

  constructor(
    private readonly github: GitHub,
    private readonly repository: RepositoryName,
    { searchLimits = LIMITS.search, kept = NO_SHELF }: SourceOptions = {},
  ) {
    this.#options = { searchLimits, kept };
  }

  async readFiles(
    addresses: readonly FileAddress[],
    allowance: ReadAllowance,
  ): Promise<FileRead[]> {
    const found = await this.find(addresses);
    const files = found.filter((file) => "read" in file);
    const admitted = allowance.admit(files, ({ size }) => size);
    return Promise.all(
      found.map(async (file): Promise<FileRead> => {
        if (!("read" in file)) return file;
        return admitted.has(file) ? file.read() : { status: "too-large", size: file.size };
      }),
    );
  }

  identifyFiles(addresses: readonly FileAddress[]): Promise<(string | null)[]> {
    const keyOf = (address: FileAddress) => `id ${objectNameOf(address)}`;
    return keptOrAsked(this.#options.kept, addresses, keyOf, async (missing) => {
      const blobs = allAnswered(await this.query<{ oid?: string }>(missing, "oid"));
      return blobs.map((blob) => blob?.oid ?? null);
    });
  }

  listTree(commit: string): Promise<SizedTree> {
    const tree = this.#trees.get(commit) ?? this.loadTree(commit);
    this.#trees.set(commit, tree);
    return tree;
  }

  listHistory(commit: string, paths: readonly string[]): Promise<PastCommit[][]> {
    const keyOf = (path: string) => `history ${commit}:${path}`;
    return keptOrAsked(this.#options.kept, paths, keyOf, (missing) =>
      listHistory(this.github, this.repository, commit, missing),
    );
  }

  countChangedFiles(commits: readonly string[]): Promise<(number | null)[]> {
    const keyOf = (commit: string) => `count ${commit}`;
    return keptOrAsked(this.#options.kept, commits, keyOf, (missing) =>
      countChangedFiles(this.github, this.repository, missing),
    );
  }

  async search(request: SearchRequest): Promise<SearchResult> {
    const { RepositorySearch } = await import("./search/search.js");
    this.#search ??= new RepositorySearch(this.github, this.repository, this.#options, (commit) =>
      this.listTree(commit),
    );
    return { paths: await this.#search.pathsHolding(request), problem: null };
  }

  private async loadTree(commit: string): Promise<SizedTree> {
    const { kept } = this.#options;
    const known = kept.get(`tree ${commit}`) as SizedTree | undefined;
    if (known) return known;
    const tree = await listTree(this.github, this.repository, commit);
    kept.set(`tree ${commit}`, tree);
    return tree;
  }

  private query<Fields>(addresses: readonly FileAddress[], fields: string) {
    return queryObjects<Fields>(
      this.github,
      this.repository,
      addresses.map(objectNameOf),
      `... on Blob { ${fields} }`,
    );
  }

  /** Asks GitHub only for the files that are not kept, and that no search has brought. */
  private async find(addresses: readonly FileAddress[]): Promise<(FoundFile | FileRead)[]> {
    const held = addresses.map((address) => this.heldAt(address));
    const others = addresses.filter((_, index) => !held[index]);
    const blobs = await this.query<BlobFields>(others, "oid byteSize text isTruncated");
    return addresses.map((address, index): FoundFile | FileRead => {
      const bytes = held[index];
      if (bytes)
        return { size: bytes.length, read: () => Promise.resolve({ status: "read", bytes }) };

      const blob = blobs.shift();
      if (blob instanceof Error) return { status: "failed", reason: describeError(blob) };
      if (blob?.oid === undefined) {
        return address.blob
          ? { status: "failed", reason: "GitHub lists it but did not return it." }
          : { status: "absent" };
      }
      const { oid } = blob;
      return { size: blob.byteSize, read: () => this.contentOf(address, oid, blob) };
    });
  }

  private heldAt(address: FileAddress): Buffer | undefined {
    const { kept } = this.#options;
    const key = contentKeyOf(objectNameOf(address));
    return this.#search?.bytesAt(address) ?? (kept.get(key) as Buffer | undefined);
  }

  private async contentOf(address: FileAddress, oid: string, blob: BlobFields): Promise<FileRead> {
    // GraphQL cuts long text, and gives none or a changed one for what is not UTF-8.
    const text = Buffer.from(blob.text ?? "");
    const isWhole = !blob.isTruncated && text.length === blob.byteSize;
    try {
      const bytes = isWhole ? text : await fetchBlob(this.github, this.repository, oid);
      this.#options.kept.set(contentKeyOf(objectNameOf(address)), bytes);
      return { status: "read", bytes };
    } catch (error) {
      return { status: "failed", reason: describeError(error) };
    }
  }
}
