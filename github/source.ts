import { describeError } from "../core/errors.js";
import type { ReadAllowance } from "../core/read-allowance.js";
import type { SearchResult } from "../core/search.js";
import {
  type FileAddress,
  type FileRead,
  objectNameOf,
  type PastCommit,
  type Source,
  type Tree,
} from "../core/source.js";
import { allAnswered } from "./batches.js";
import type { GitHub, RepositoryName } from "./client.js";
import { listHistory } from "./history.js";
import { queryObjects } from "./objects.js";
import { listTree } from "./tree.js";

/** Empty where the object is not a blob. */
interface BlobFields {
  oid?: string;
  byteSize: number;
  text: string | null;
  isTruncated: boolean;
}

/** Reads a repository's objects through the API. It holds the commits of forks' pull requests too. */
export class GitHubSource implements Source {
  constructor(
    private readonly github: GitHub,
    private readonly repository: RepositoryName,
  ) {}

  async readFiles(
    addresses: readonly FileAddress[],
    allowance: ReadAllowance,
  ): Promise<FileRead[]> {
    const blobs = await this.query<BlobFields>(addresses, "oid byteSize text isTruncated");
    const present = blobs.flatMap((blob) => (blob instanceof Error || !blob?.oid ? [] : [blob]));
    const admitted = allowance.admit(present, (blob) => blob.byteSize);
    return Promise.all(
      addresses.map(async (address, index): Promise<FileRead> => {
        const blob = blobs[index] ?? null;
        if (blob instanceof Error) return { status: "failed", reason: describeError(blob) };
        return this.contentOf(address, blob, blob !== null && admitted.has(blob));
      }),
    );
  }

  async identifyFiles(addresses: readonly FileAddress[]): Promise<(string | null)[]> {
    const blobs = allAnswered(await this.query<{ oid?: string }>(addresses, "oid"));
    return blobs.map((blob) => blob?.oid ?? null);
  }

  listTree(commit: string): Promise<Tree> {
    return listTree(this.github, this.repository, commit);
  }

  listHistory(commit: string, paths: readonly string[]): Promise<PastCommit[][]> {
    return listHistory(this.github, this.repository, commit, paths);
  }

  search(): Promise<SearchResult> {
    return Promise.resolve({ problem: "GitHub's API cannot search a commit." });
  }

  private query<Fields>(addresses: readonly FileAddress[], fields: string) {
    return queryObjects<Fields>(
      this.github,
      this.repository,
      addresses.map(objectNameOf),
      `... on Blob { ${fields} }`,
    );
  }

  private async contentOf(
    address: FileAddress,
    blob: BlobFields | null,
    isAdmitted: boolean,
  ): Promise<FileRead> {
    if (blob?.oid === undefined) {
      return address.blob
        ? { status: "failed", reason: "GitHub lists it but did not return it." }
        : { status: "absent" };
    }
    if (!isAdmitted) return { status: "too-large", size: blob.byteSize };

    // GraphQL cuts long text, and gives none or a changed one for what is not UTF-8.
    const bytes = Buffer.from(blob.text ?? "");
    if (!blob.isTruncated && bytes.length === blob.byteSize) return { status: "read", bytes };
    try {
      const { data } = await this.github.api.rest.git.getBlob({
        ...this.repository,
        file_sha: blob.oid,
      });
      return { status: "read", bytes: Buffer.from(data.content, "base64") };
    } catch (error) {
      return { status: "failed", reason: describeError(error) };
    }
  }
}
