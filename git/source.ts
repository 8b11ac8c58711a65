import { fileModeOf, type TreeEntry } from "../core/change.js";
import { unique } from "../core/collections.js";
import type { ReadAllowance } from "../core/read-allowance.js";
import {
  type FileAddress,
  type FileRead,
  objectNameOf,
  type PastCommit,
  type Source,
  type Tree,
} from "../core/source.js";
import { listHistory } from "./history.js";
import type { GitObject } from "./objects.js";
import type { Repository } from "./repository.js";

const MISSING_OBJECT: FileRead = {
  status: "failed",
  reason: "this clone does not hold its content. Fetch the missing objects and run again.",
};

/** Reads a local repository's objects. */
export class GitSource implements Source {
  constructor(private readonly repository: Repository) {}

  async readFiles(
    addresses: readonly FileAddress[],
    allowance: ReadAllowance,
  ): Promise<FileRead[]> {
    const found = await this.inspect(addresses);
    const blobs = found.filter((blob) => typeof blob === "object");
    const wanted = unique([...allowance.admit(blobs, ({ size }) => size)].map(({ id }) => id));
    const read = await this.repository.objects.read(wanted);
    const contents = new Map(wanted.map((id, index) => [id, read[index]]));
    return found.map((blob): FileRead => {
      if (blob === "absent") return { status: "absent" };
      if (blob === "not-in-clone") return MISSING_OBJECT;
      const bytes = contents.get(blob.id);
      if (bytes === null) return MISSING_OBJECT;
      return bytes ? { status: "read", bytes } : { status: "too-large", size: blob.size };
    });
  }

  async identifyFiles(addresses: readonly FileAddress[]): Promise<(string | null)[]> {
    return (await this.inspect(addresses)).map((blob) =>
      typeof blob === "object" ? blob.id : null,
    );
  }

  async listTree(commit: string): Promise<Tree> {
    const listing = await this.repository.text(["ls-tree", "-r", "-z", "--full-tree", commit]);
    return { entries: listing.split("\0").slice(0, -1).map(parseTreeEntry), isComplete: true };
  }

  listHistory(commit: string, paths: readonly string[]): Promise<PastCommit[][]> {
    return listHistory(this.repository, commit, paths);
  }

  private async inspect(
    addresses: readonly FileAddress[],
  ): Promise<(GitObject | "absent" | "not-in-clone")[]> {
    const names = await Promise.all(addresses.map((address) => this.oneLineNameOf(address)));
    const objects = await this.repository.objects.describe(names);
    return addresses.map((address, index) => {
      const object = objects[index];
      if (object?.type === "blob") return object;
      return address.blob ? "not-in-clone" : "absent";
    });
  }

  /** git reads one name a line, and takes a leading `./` or `../` as an error that ends the batch. */
  private async oneLineNameOf(address: FileAddress): Promise<string> {
    if (address.blob || !/[\r\n\0]|^\.\.?\//.test(address.path)) return objectNameOf(address);
    const { entries } = await this.listTree(address.commit);
    return entries.find(({ path }) => path === address.path)?.blob ?? address.commit;
  }
}

/** `MODE TYPE ID`, a tab and the path. A large repository has very many, so nothing is split. */
export function parseTreeEntry(record: string): TreeEntry {
  const tab = record.indexOf("\t");
  return {
    path: record.slice(tab + 1),
    mode: fileModeOf(record.slice(0, record.indexOf(" "))),
    blob: record.slice(record.lastIndexOf(" ", tab) + 1, tab),
  };
}
