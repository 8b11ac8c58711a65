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
import type { Repository } from "./repository.js";

interface BlobFacts {
  id: string;
  size: number;
}

const MISSING_OBJECT: FileRead = {
  status: "failed",
  reason: "this clone does not hold its content. Fetch the missing objects and run again.",
};

/** Reads a local repository's objects, with a fixed number of processes for each batch. */
export class GitSource implements Source {
  constructor(private readonly repository: Repository) {}

  async readFiles(
    addresses: readonly FileAddress[],
    allowance: ReadAllowance,
  ): Promise<FileRead[]> {
    const found = await this.inspect(addresses);
    const blobs = found.filter((blob) => typeof blob === "object");
    const wanted = [...allowance.admit(blobs, ({ size }) => size)].map(({ id }) => id);
    const contents = await this.readBlobs(unique(wanted));
    return found.map((blob): FileRead => {
      if (blob === "absent") return { status: "absent" };
      if (blob === "not-in-clone") return MISSING_OBJECT;
      const bytes = contents.get(blob.id);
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
  ): Promise<(BlobFacts | "absent" | "not-in-clone")[]> {
    const names = await Promise.all(addresses.map((address) => this.oneLineNameOf(address)));
    const answers = (
      await this.repository.text(["cat-file", "--batch-check"], `${names.join("\n")}\n`)
    ).split("\n");
    return addresses.map((address, index) => {
      const [, id, size] = /^([\da-f]+) blob (\d+)$/.exec(answers[index] ?? "") ?? [];
      if (id !== undefined) return { id, size: Number(size) };
      return address.blob ? "not-in-clone" : "absent";
    });
  }

  /** git reads one name a line, and takes a leading `./` or `../` as an error that ends the batch. */
  private async oneLineNameOf(address: FileAddress): Promise<string> {
    if (address.blob || !/[\r\n\0]|^\.\.?\//.test(address.path)) return objectNameOf(address);
    const { entries } = await this.listTree(address.commit);
    return entries.find(({ path }) => path === address.path)?.blob ?? address.commit;
  }

  private async readBlobs(ids: string[]): Promise<Map<string, Uint8Array>> {
    const contents = new Map<string, Uint8Array>();
    if (ids.length === 0) return contents;

    const output = await this.repository.bytes(
      ["cat-file", "--batch=%(objectsize)"],
      `${ids.join("\n")}\n`,
    );
    let offset = 0;
    for (const id of ids) {
      const start = output.indexOf("\n", offset) + 1;
      const end = start + Number(output.toString("latin1", offset, start));
      contents.set(id, output.subarray(start, end));
      offset = end + 1;
    }
    return contents;
  }
}

function parseTreeEntry(record: string): TreeEntry {
  const tab = record.indexOf("\t");
  const [mode = "", , blob = null] = record.slice(0, tab).split(" ");
  return { path: record.slice(tab + 1), mode: fileModeOf(mode), blob };
}
