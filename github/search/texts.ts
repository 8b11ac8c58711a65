// Holds the text files of a repository in memory, by blob id, so that they can be searched.
//
// Most come from one archive of the base. An archive is not the commit: `export-ignore` leaves
// files out, `export-subst` rewrites them, and `eol=crlf` converts their line ends. So a file from
// the archive counts only if its hash is in a commit's tree. What the tree still lacks after that,
// such as the files that the change wrote, is fetched by its id.
import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { unique } from "../../core/collections.js";
import { describeSize, LIMITS, type SearchLimits } from "../../core/limits.js";
import { isRegularFile, isSearchable } from "../../core/search.js";
import type { Shelf } from "../../core/shelf.js";
import { allAnswered } from "../batches.js";
import type { GitHub, RepositoryName } from "../client.js";
import { contentKeyOf, fetchBlob, queryObjects } from "../objects.js";
import type { SizedEntry, SizedTree } from "../tree.js";
import { downloadArchive } from "./download.js";
import { SearchError } from "./error.js";
import { unpack } from "./unpack.js";

interface BlobText {
  text: string | null;
  isBinary: boolean | null;
}

/** By blob id. Null for a blob that is not text. */
type Contents = Map<string, Buffer | null>;

export class RepositoryTexts {
  /** The id is a hash of the blobs' ids. What a search finds in them is kept under it. */
  #archive: { id: string; contents: Contents } = { id: "", contents: new Map() };
  readonly #fetched: Contents = new Map();
  readonly #used = { textBytes: 0, fetchedFiles: 0, fetchedBytes: 0, singleFetches: 0 };

  constructor(
    private readonly github: GitHub,
    private readonly repository: RepositoryName,
    private readonly limits: SearchLimits,
    private readonly kept: Shelf,
  ) {}

  bytesOf(blob: string): Buffer | null {
    return this.#archive.contents.get(blob) ?? this.#fetched.get(blob) ?? null;
  }

  blobsHolding(word: string): Set<string> {
    const key = `word ${this.#archive.id} ${word}`;
    let inArchive = this.kept.get(key) as string[] | undefined;
    if (!inArchive) {
      inArchive = holdersOf(word, this.#archive.contents);
      this.kept.set(key, inArchive);
    }
    return new Set([...inArchive, ...holdersOf(word, this.#fetched)]);
  }

  async readArchive(commit: string, tree: SizedTree): Promise<void> {
    const contents = await this.#keptOrDownloaded(commit, tree);
    const id = createHash("sha256")
      .update([...contents.keys()].join())
      .digest("hex");
    this.#archive = { id, contents };
  }

  /** The files of a tree that are searched. Fetches those that the archive did not bring. */
  async filesOf(tree: SizedTree): Promise<SizedEntry[]> {
    const candidates = this.#candidatesIn(tree);
    const isHere = (blob: string) => this.#archive.contents.has(blob) || this.#fetched.has(blob);
    await this.#fetch(candidates.filter(({ blob }) => !isHere(blob)));
    return candidates;
  }

  async #keptOrDownloaded(commit: string, tree: SizedTree): Promise<Contents> {
    const key = `archive ${commit}`;
    const known = this.kept.get(key) as Contents | undefined;
    if (known) {
      for (const bytes of known.values()) this.#countText(bytes);
      return known;
    }
    const contents = await this.#download(commit, tree);
    // The shelf would copy a large archive before it refused it.
    if (this.#used.textBytes <= LIMITS.betweenReviews.entryBytes) this.kept.set(key, contents);
    return contents;
  }

  async #download(commit: string, tree: SizedTree): Promise<Contents> {
    const { github, repository, limits } = this;
    const wanted = new Set(this.#candidatesIn(tree).map(({ blob }) => blob));
    const contents: Contents = new Map();
    const addIfWanted = (bytes: Buffer) => {
      const blob = blobIdOf(bytes);
      if (wanted.delete(blob)) this.#add(contents, blob, bytes);
      return contents.has(blob);
    };

    const archive = await downloadArchive(github, repository, commit, limits.seconds);
    await unpack(archive, limits, (bytes) => {
      if (!addIfWanted(bytes)) addIfWanted(withoutCarriageReturns(bytes));
    });
    return contents;
  }

  #candidatesIn({ entries, isComplete }: SizedTree): SizedEntry[] {
    if (!isComplete) throw new SearchError("It has too many files to list through GitHub.");
    // Copies count too, since each is searched.
    if (bytesIn(entries) > this.limits.repositoryBytes)
      throw new SearchError(
        `It is over the limit of ${describeSize(this.limits.repositoryBytes)}.`,
      );
    return entries.filter((entry) => isRegularFile(entry) && entry.size <= this.limits.fileBytes);
  }

  async #fetch(missing: SizedEntry[]): Promise<void> {
    const { github, repository, limits } = this;
    const blobs = unique(missing.map(({ blob }) => blob));
    this.#used.fetchedFiles += blobs.length;
    this.#used.fetchedBytes += bytesIn(missing);
    if (
      this.#used.fetchedFiles > limits.fetchedFiles ||
      this.#used.fetchedBytes > limits.fetchedBytes
    ) {
      throw new SearchError(
        `More than ${limits.fetchedFiles} files or ${describeSize(limits.fetchedBytes)} are changed, or left out of its archive.`,
      );
    }

    const unknown = blobs.filter((blob) => !this.#addIfKept(blob));
    const selection = "... on Blob { text isBinary }";
    const answers = allAnswered(
      await queryObjects<BlobText>(github, repository, unknown, selection),
    );
    const garbled: string[] = [];
    for (const [index, blob] of unknown.entries()) {
      const bytes = Buffer.from(answers[index]?.text ?? "");
      if (answers[index]?.isBinary) this.#fetched.set(blob, null);
      else if (blobIdOf(bytes) !== blob) garbled.push(blob);
      else {
        this.#add(this.#fetched, blob, bytes);
        this.kept.set(contentKeyOf(blob), bytes);
      }
    }

    // GraphQL changes text that is not UTF-8, so each such file takes a request of its own.
    this.#used.singleFetches += garbled.length;
    if (this.#used.singleFetches > limits.singleFetches) {
      throw new SearchError(
        `More than ${limits.singleFetches} files that are not UTF-8 are changed, or left out of its archive.`,
      );
    }
    await Promise.all(
      garbled.map(async (blob) =>
        this.#add(this.#fetched, blob, await fetchBlob(github, repository, blob)),
      ),
    );
  }

  /** Only what GraphQL would give whole, so that a later review meets the same limits. */
  #addIfKept(blob: string): boolean {
    const bytes = this.kept.get(contentKeyOf(blob)) as Buffer | undefined;
    if (!bytes || !isUtf8(bytes) || blobIdOf(bytes) !== blob) return false;
    this.#add(this.#fetched, blob, bytes);
    return true;
  }

  #add(contents: Contents, blob: string, bytes: Buffer): void {
    const text = isSearchable(bytes) ? bytes : null;
    this.#countText(text);
    contents.set(blob, text);
  }

  #countText(text: Buffer | null): void {
    this.#used.textBytes += text?.length ?? 0;
    if (this.#used.textBytes > this.limits.textBytes)
      throw new SearchError(`It has more than ${describeSize(this.limits.textBytes)} of text.`);
  }
}

function holdersOf(word: string, contents: Contents): string[] {
  const wanted = Buffer.from(word);
  return [...contents].filter(([, bytes]) => bytes?.includes(wanted)).map(([blob]) => blob);
}

function bytesIn(entries: readonly SizedEntry[]): number {
  return entries.reduce((sum, { size }) => sum + size, 0);
}

function blobIdOf(bytes: Buffer): string {
  return createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}

function withoutCarriageReturns(bytes: Buffer): Buffer {
  return Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
}
