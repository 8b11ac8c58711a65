import { posix } from "node:path";
import { type Change, type ChangedFile, commitOf, type Side, type TreeEntry } from "../change.js";
import { Document } from "../document.js";
import type { FileStore } from "../file-store.js";
import type { ChangeReader, PastEdit, Sides } from "../rule.js";
import type { FileAddress, Tree } from "../source.js";

const MOST_LINK_HOPS = 8;

/** Reads the two sides of one change. */
export class ChangeFiles implements ChangeReader {
  readonly #entries: Record<Side, Map<string, TreeEntry>>;

  constructor(
    readonly change: Change,
    readonly store: FileStore,
  ) {
    const entriesOf = (side: Side) =>
      new Map(change.files.flatMap(({ [side]: entry }) => (entry ? [[entry.path, entry]] : [])));
    this.#entries = { base: entriesOf("base"), head: entriesOf("head") };
  }

  async read(side: Side, path: string): Promise<Document | null> {
    if (this.#entries[side].get(path)?.mode === "submodule") return null;
    return this.store.read(this.#addressOf(side, path));
  }

  async readSides({ base, head }: ChangedFile): Promise<Sides> {
    const [before, after] = await Promise.all([
      base && this.read("base", base.path),
      head && this.read("head", head.path),
    ]);
    return { before, after };
  }

  listTree(side: Side): Promise<Tree> {
    return this.store.listTree(commitOf(this.change, side));
  }

  async listHistory(paths: readonly string[]): Promise<PastEdit[][]> {
    const histories = await this.store.listHistory(this.change.mergeBase, paths);
    return paths.map((path, index) =>
      (histories[index] ?? []).map((past) => ({
        ...past,
        readSides: async () => {
          const [before, after] = await Promise.all([
            this.store.read({ commit: past.parent, path }),
            this.store.read({ commit: past.sha, path }),
          ]);
          return { before, after };
        },
      })),
    );
  }

  prefetch(files: readonly ChangedFile[]): Promise<void> {
    const addresses = (side: Side) =>
      files.flatMap(({ [side]: entry }) =>
        entry && entry.mode !== "submodule" ? [this.#addressOf(side, entry.path)] : [],
      );
    return this.store.prefetch([...addresses("base"), ...addresses("head")]);
  }

  /** What a program that opens the entry would read. Null for a link that leads nowhere here. */
  async readThroughLinks(side: Side, entry: TreeEntry): Promise<Document | null> {
    let current: TreeEntry | undefined = entry;
    for (let hops = 0; current?.mode === "symlink" && hops < MOST_LINK_HOPS; hops++) {
      current = await this.#targetOf(side, current);
    }
    if (!current || current.mode === "symlink") return null;
    const document = await this.read(side, current.path);
    return document && current !== entry ? new Document(entry.path, document.rawText) : document;
  }

  async #targetOf(side: Side, link: TreeEntry): Promise<TreeEntry | undefined> {
    const target = (await this.read(side, link.path))?.rawText ?? "";
    if (posix.isAbsolute(target)) return undefined;
    const path = posix.join(posix.dirname(link.path), target);
    const { entries } = await this.listTree(side);
    return entries.find((entry) => entry.path === path);
  }

  #addressOf(side: Side, path: string): FileAddress {
    return { commit: commitOf(this.change, side), path, blob: this.#entries[side].get(path)?.blob };
  }
}
