import type { SearchLimits } from "../../core/limits.js";
import type { Shelf } from "../../core/shelf.js";
import type { FileAddress, SearchRequest } from "../../core/source.js";
import type { GitHub, RepositoryName } from "../client.js";
import type { SizedEntry, SizedTree } from "../tree.js";
import { SearchError } from "./error.js";
import { RepositoryTexts } from "./texts.js";

/** Searches the commits of one change, with one download of its base. A failure is not tried again. */
export class RepositorySearch {
  readonly #texts: RepositoryTexts;
  readonly #files = new Map<string, Promise<SizedEntry[]>>();
  /** The blobs of the base and of each commit that was searched, by commit and path. */
  readonly #blobs = new Map<string, Map<string, string>>();
  #archive: Promise<void> | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly github: GitHub,
    repository: RepositoryName,
    { searchLimits, kept }: { searchLimits: SearchLimits; kept: Shelf },
    private readonly listTree: (commit: string) => Promise<SizedTree>,
  ) {
    this.#texts = new RepositoryTexts(github, repository, searchLimits, kept);
  }

  async pathsHolding({ commit, base, words }: SearchRequest): Promise<string[][]> {
    let loading = this.#files.get(commit);
    if (!loading) {
      // In turn, so that a file which two commits share is fetched once.
      loading = this.#lastTurn.then(() => this.#load(commit, base));
      this.#files.set(commit, loading);
      this.#lastTurn = loading.catch(() => undefined);
    }
    const files = await loading;
    return words.map((word) => {
      const blobs = this.#texts.blobsHolding(word);
      return files.filter(({ blob }) => blobs.has(blob)).map(({ path }) => path);
    });
  }

  /** The content of a file, if a search has already brought it. */
  bytesAt({ commit, path, blob }: FileAddress): Buffer | null {
    const id = blob ?? this.#blobs.get(commit)?.get(path);
    return id === undefined ? null : this.#texts.bytesOf(id);
  }

  async #load(commit: string, base: string): Promise<SizedEntry[]> {
    this.#archive ??= this.#readArchive(base);
    await this.#archive;
    return this.#texts.filesOf(await this.#list(commit));
  }

  async #readArchive(base: string): Promise<void> {
    try {
      await this.#texts.readArchive(base, await this.#list(base));
    } catch (error) {
      if (error instanceof SearchError && error.isPassing) this.github.onSetback?.(error);
      throw error;
    }
  }

  async #list(commit: string): Promise<SizedTree> {
    const tree = await this.listTree(commit);
    this.#blobs.set(commit, new Map(tree.entries.map(({ path, blob }) => [path, blob])));
    return tree;
  }
}
