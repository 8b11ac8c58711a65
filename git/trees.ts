import DataLoader from "dataloader";
import { GitError } from "./errors.js";
import { decodeNames } from "./names.js";
import type { Objects } from "./objects.js";

interface Entry {
  id: string;
  kind: "folder" | "file" | "submodule";
}

const KINDS: Record<string, Entry["kind"]> = { 40000: "folder", 160000: "submodule" };

/**
 * Finds files by walking trees. git's own look-up by path says "missing" both for a file that
 * does not exist and for one that the clone has lost, and a lost policy must not count as none.
 */
export class Trees {
  readonly #roots: DataLoader<string, string | null>;
  readonly #folders: DataLoader<string, Map<string, Entry> | null>;

  constructor(objects: Objects) {
    this.#roots = new DataLoader(async (commits) => {
      const roots = await objects.describe(commits.map((commit) => `${commit}^{tree}`));
      return roots.map((root) => root?.id ?? null);
    });
    this.#folders = new DataLoader(async (ids) => {
      const contents = await objects.read(ids);
      return ids.map((id, index) => (contents[index] ? parseTree(id, contents[index]) : null));
    });
  }

  /** The id of the file's blob. "not-in-clone" where a folder on the way to it is lost. */
  async findFile(
    commit: string,
    path: string,
  ): Promise<{ id: string } | "absent" | "not-in-clone"> {
    const root = await this.#roots.load(commit);
    if (root === null) return "not-in-clone";
    let entry: Entry | undefined = { id: root, kind: "folder" };
    for (const name of path.split("/")) {
      if (entry?.kind !== "folder") return "absent";
      const folder: Map<string, Entry> | null = await this.#folders.load(entry.id);
      if (folder === null) return "not-in-clone";
      entry = folder.get(name);
    }
    return entry?.kind === "file" ? entry : "absent";
  }
}

/** Each entry is a mode, a space, a name, a zero byte and an id in binary. */
function parseTree(treeId: string, bytes: Buffer): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (let start = 0; start < bytes.length;) {
    const space = bytes.indexOf(" ", start);
    const zero = bytes.indexOf(0, start);
    const end = zero + 1 + treeId.length / 2;
    if (space === -1 || zero < space || end > bytes.length)
      throw new GitError(`object ${treeId} is damaged`);
    entries.set(decodeNames(bytes.subarray(space + 1, zero)), {
      id: bytes.toString("hex", zero + 1, end),
      kind: KINDS[Number(bytes.toString("latin1", start, space))] ?? "file",
    });
    start = end;
  }
  return entries;
}
