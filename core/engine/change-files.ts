import { type Change, type ChangedFile, commitOf, type Side, type TreeEntry } from "../change.js";
import { compareText } from "../collections.js";
import { Document } from "../document.js";
import type { FileStore } from "../file-store.js";
import { type Unread, WHOLE_CHANGE } from "../result.js";
import type { ChangeReader, PastEdit, Sides } from "../rule.js";
import { maySkip } from "../shortcuts.js";
import type { FileAddress, Tree } from "../source.js";
import { filesNamed } from "../tree-index.js";
import { resolveLinks } from "./links.js";

const UNLISTED: Unread = {
  path: WHOLE_CHANGE,
  reason:
    "The repository has too many files to list through GitHub, so agent settings and links that the change leaves alone may have been missed. Run `remit review` on a clone.",
};

/** Reads the two sides of one change. */
export class ChangeFiles implements ChangeReader {
  /** What was handed to a rule only in part. */
  gaps: Unread[] = [];
  /** Why a search left files out, if one did. */
  searchProblem: string | null = null;
  readonly #entries: Record<Side, Map<string, TreeEntry>>;
  readonly #addresses = new Map<string, FileAddress>();
  #headTree: Tree | undefined;
  #baseTree: Promise<Tree> | undefined;

  constructor(
    readonly change: Change,
    readonly store: FileStore,
  ) {
    const entriesOf = (side: Side) =>
      new Map(change.files.flatMap(({ [side]: entry }) => (entry ? [[entry.path, entry]] : [])));
    this.#entries = { base: entriesOf("base"), head: entriesOf("head") };
    for (const side of ["base", "head"] as const) {
      for (const { path, mode, blob } of this.#entries[side].values())
        if (blob && mode !== "submodule") store.noteBlob(commitOf(change, side), path, blob);
    }
  }

  async read(side: Side, path: string): Promise<Document | null> {
    if (this.#entries[side].get(path)?.mode === "submodule") return null;
    if (maySkip(this.#listed(side, path) === null)) return null;
    return this.store.read(this.#addressOf(side, path));
  }

  async readSides({ base, head }: ChangedFile): Promise<Sides> {
    const [before, after] = await Promise.all([
      base && this.read("base", base.path),
      head && this.read("head", head.path),
    ]);
    return { before, after };
  }

  async listTree(side: Side): Promise<Tree> {
    if (side === "base" && this.change.gaps.length === 0)
      return (this.#baseTree ??= this.#headWithChangeUndone());
    const tree = await this.store.listTree(commitOf(this.change, side));
    if (!tree.isComplete) this.gaps = [UNLISTED];
    if (side === "head") this.#headTree = tree;
    return tree;
  }

  /** The same as a listing of the base, without the request or the process. */
  async #headWithChangeUndone(): Promise<Tree> {
    const { entries, isComplete } = await this.listTree("head");
    const unchanged = entries.filter(({ path }) => !this.#entries.head.has(path));
    const all = [...unchanged, ...this.#entries.base.values()];
    return {
      entries: all.sort((first, second) => compareText(first.path, second.path)),
      isComplete,
    };
  }

  listBaseTip(): Promise<Tree> {
    return this.store.listTree(this.change.baseTip);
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

  countChangedFiles(commits: readonly string[]): Promise<(number | null)[]> {
    return this.store.countChangedFiles(commits);
  }

  async search(side: Side, word: string): Promise<string[] | null> {
    const found = await this.store.search(commitOf(this.change, side), this.change.mergeBase, word);
    this.searchProblem ??= found.problem;
    return found.paths;
  }

  async factsOf<Facts>(
    side: Side,
    path: string,
    kind: string,
    learn: (document: Document) => Promise<Facts>,
  ): Promise<Facts | null> {
    const blob = await this.#blobOf(side, path);
    if (blob === null) return null;
    const address = { commit: commitOf(this.change, side), path, blob };
    return this.store.factsOf(address, kind, learn);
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
    if (entry.mode !== "symlink") return this.read(side, entry.path);
    const target = await this.#resolve(side, entry.path);
    const document = target && (await this.read(side, target.path));
    return document && new Document(entry.path, document.rawText, document.asUtf8);
  }

  /** What stands for a script's content: its text, or its id where it cannot be read. */
  async fingerprintOf(path: string): Promise<string | null> {
    const entry = await this.#resolve("head", path).catch(() => null);
    const document = await this.read("head", entry?.path ?? path).catch(() => null);
    return document?.text ?? entry?.blob ?? null;
  }

  async #resolve(side: Side, path: string): Promise<TreeEntry | null> {
    const targetOf = async (link: TreeEntry) => (await this.read(side, link.path))?.rawText ?? "";
    return resolveLinks(path, await this.listTree(side), targetOf);
  }

  async #blobOf(side: Side, path: string): Promise<string | null> {
    this.#headTree ??= await this.store.listTree(this.change.head);
    const entry = this.#listed(side, path);
    if (entry === null || entry?.mode === "submodule") return null;
    return entry?.blob ?? this.store.identify(this.#addressOf(side, path));
  }

  /**
   * Null where there is no such file, and undefined where only the source can tell. The head's tree
   * serves both sides, since an unchanged file is the same on each.
   */
  #listed(side: Side, path: string): TreeEntry | null | undefined {
    const changed = this.#entries[side].get(path);
    if (changed) return changed;
    if (this.#entries.head.has(path)) return null;
    const tree = this.#headTree;
    if (!tree?.isComplete || (side === "base" && this.change.gaps.length > 0)) return undefined;
    return filesNamed(tree, path).find((entry) => entry.path === path) ?? null;
  }

  /** With a blob, both sides and `factsOf` share one read. A file keeps its first address. */
  #addressOf(side: Side, path: string): FileAddress {
    const key = `${side}:${path}`;
    const known = this.#addresses.get(key);
    if (known) return known;
    const entry = this.#listed(side, path);
    const blob = entry?.mode === "submodule" ? null : entry?.blob;
    const address = { commit: commitOf(this.change, side), path, blob };
    this.#addresses.set(key, address);
    return address;
  }
}
