// Holds the text files of a repository in memory, by blob id, so that they can be searched.
//
// Most come from one archive of the base. An archive is not the commit: `export-ignore` leaves
// files out, `export-subst` rewrites them, and `eol=crlf` converts their line ends. So a file from
// the archive counts only if its hash is in a commit's tree. What the tree still lacks after that,
// such as the files that the change wrote, is fetched by its id.
import { createHash } from "node:crypto";
import { unique } from "../../core/collections.js";
import { describeSize, type SearchLimits } from "../../core/limits.js";
import { isRegularFile, isSearchable, type TextFile } from "../../core/search.js";
import { allAnswered } from "../batches.js";
import type { GitHub, RepositoryName } from "../client.js";
import { fetchBlob, queryObjects } from "../objects.js";
import type { SizedEntry, SizedTree } from "../tree.js";
import { downloadArchive } from "./download.js";
import { SearchError } from "./error.js";
import { unpack } from "./unpack.js";

interface BlobText {
  text: string | null;
  isBinary: boolean | null;
}

export class RepositoryTexts {
  /** Null for a blob that is not text. */
  readonly #contents = new Map<string, Buffer | null>();
  readonly #used = { textBytes: 0, fetchedFiles: 0, fetchedBytes: 0, singleFetches: 0 };

  constructor(
    private readonly github: GitHub,
    private readonly repository: RepositoryName,
    private readonly limits: SearchLimits,
  ) {}

  bytesOf(blob: string): Buffer | null {
    return this.#contents.get(blob) ?? null;
  }

  async readArchive(commit: string, tree: SizedTree): Promise<void> {
    const wanted = new Set(this.#candidatesIn(tree).map(({ blob }) => blob));
    const keepIfWanted = (bytes: Buffer) => {
      const blob = blobIdOf(bytes);
      if (wanted.delete(blob)) this.#keep(blob, bytes);
      return this.#contents.has(blob);
    };

    const archive = await downloadArchive(
      this.github,
      this.repository,
      commit,
      this.limits.seconds,
    );
    await unpack(archive, this.limits, (bytes) => {
      if (!keepIfWanted(bytes)) keepIfWanted(withoutCarriageReturns(bytes));
    });
  }

  /** All the text files of a tree. Fetches those that the archive did not bring. */
  async filesOf(tree: SizedTree): Promise<TextFile[]> {
    const candidates = this.#candidatesIn(tree);
    await this.#fetch(candidates.filter(({ blob }) => !this.#contents.has(blob)));
    return candidates.flatMap(({ path, blob }) => {
      const bytes = this.bytesOf(blob);
      return bytes ? [{ path, bytes }] : [];
    });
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

    const selection = "... on Blob { text isBinary }";
    const answers = allAnswered(await queryObjects<BlobText>(github, repository, blobs, selection));
    const garbled: string[] = [];
    for (const [index, blob] of blobs.entries()) {
      const bytes = Buffer.from(answers[index]?.text ?? "");
      if (answers[index]?.isBinary) this.#contents.set(blob, null);
      else if (blobIdOf(bytes) === blob) this.#keep(blob, bytes);
      else garbled.push(blob);
    }

    // GraphQL changes text that is not UTF-8, so each such file takes a request of its own.
    this.#used.singleFetches += garbled.length;
    if (this.#used.singleFetches > limits.singleFetches) {
      throw new SearchError(
        `More than ${limits.singleFetches} files that are not UTF-8 are changed, or left out of its archive.`,
      );
    }
    await Promise.all(
      garbled.map(async (blob) => this.#keep(blob, await fetchBlob(github, repository, blob))),
    );
  }

  #keep(blob: string, bytes: Buffer): void {
    const isText = isSearchable(bytes);
    if (isText) this.#used.textBytes += bytes.length;
    if (this.#used.textBytes > this.limits.textBytes)
      throw new SearchError(`It has more than ${describeSize(this.limits.textBytes)} of text.`);
    this.#contents.set(blob, isText ? bytes : null);
  }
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
