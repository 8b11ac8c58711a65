import { posix } from "node:path";
import type { Change, Side, TreeEntry } from "../../core/change.js";
import { groupBy, unique } from "../../core/collections.js";
import type { Document } from "../../core/document.js";
import { UnreadableError } from "../../core/errors.js";
import { once } from "../../core/once.js";
import type { ChangeReader } from "../../core/rule.js";
import { MISSING, unknown } from "./answers.js";
import { isIgnored } from "./ignored.js";
import { INDEX_LIMITS } from "./limits.js";
import type { Resolution } from "./modules.js";
import { ancestorsOf, isOutside, nearestFirst } from "./paths.js";

export interface ChangeSource extends ChangeReader {
  change: Change;
}

/** What is kept of one side for a whole review. A tree may be huge, so it is indexed on demand. */
class Layout {
  readonly byPath: Map<string, TreeEntry>;
  readonly remembered = new Map<string, Promise<unknown>>();
  readonly byFolder = once(() => this.#pathsBy((path) => posix.dirname(path)));
  /** By the file's name in lower case. */
  readonly byName = once(() => this.#pathsBy((path) => posix.basename(path).toLowerCase()));
  readonly folders = once(() => new Set([...this.byFolder().keys()].flatMap(ancestorsOf)));

  constructor(
    entries: TreeEntry[],
    readonly isComplete: boolean,
  ) {
    this.byPath = new Map(entries.map((entry) => [entry.path, entry]));
  }

  #pathsBy(keyOf: (path: string) => string): Map<string, string[]> {
    return groupBy([...this.byPath.keys()].sort(), keyOf);
  }
}

const layouts: Record<Side, WeakMap<Change, Promise<Layout>>> = {
  base: new WeakMap(),
  head: new WeakMap(),
};

/** The base is the head with the change undone, which saves listing a second tree. */
async function listLayout(reader: ChangeReader, { files }: Change, side: Side): Promise<Layout> {
  const { entries, isComplete } = await reader.listTree("head");
  const changed = new Set(files.map(({ head }) => head?.path));
  const unchanged = entries.filter(({ path }) => !changed.has(path));
  return new Layout([...unchanged, ...files.flatMap((file) => file[side] ?? [])], isComplete);
}

/** The files of one side of a change. Only listed paths are ever read, so none leads out of it. */
export class ProjectFiles {
  private constructor(
    readonly reader: ChangeReader,
    readonly side: Side,
    private readonly layout: Layout,
  ) {}

  static async of(reader: ChangeReader, change: Change, side: Side): Promise<ProjectFiles> {
    const layout = layouts[side].get(change) ?? listLayout(reader, change, side);
    layouts[side].set(change, layout);
    return new ProjectFiles(reader, side, await layout);
  }

  get paths(): string[] {
    return [...this.layout.byFolder().values()].flat().filter((path) => this.has(path));
  }

  /** Symbolic links and submodules do not count. */
  has(path: string): boolean {
    const mode = this.layout.byPath.get(path)?.mode;
    return mode === "file" || mode === "executable";
  }

  hasFolder(folder: string): boolean {
    return this.layout.folders().has(folder);
  }

  inFolder(folder: string): string[] {
    return (this.layout.byFolder().get(folder) ?? []).filter((path) => this.has(path));
  }

  /** The files with any of these names in the folders above a path, nearest first. */
  above(path: string, ...names: string[]): string[] {
    return ancestorsOf(posix.dirname(path))
      .flatMap((folder) => names.map((name) => posix.join(folder, name)))
      .filter((candidate) => this.has(candidate));
  }

  /** The files whose paths end in any of these, such as `go.mod` or `db/query.py`. */
  endingIn(endings: readonly string[], origin: string): string[] {
    const paths = endings.flatMap((ending) =>
      this.#named(ending).filter((path) => this.has(path) && `/${path}`.endsWith(`/${ending}`)),
    );
    return nearestFirst(unique(paths), origin);
  }

  /** The first candidate that exists. If none does, it is "missing" only where that is certain. */
  async first(candidates: readonly string[]): Promise<Resolution> {
    const isTooLong = (path: string) => path.length > INDEX_LIMITS.pathCharacters;
    if (candidates.length > INDEX_LIMITS.candidates || candidates.some(isTooLong))
      return unknown("It may name too many files, or too long a path.");
    const found = candidates.find((path) => this.has(path));
    if (found !== undefined) return { kind: "files", paths: [found] };
    if (candidates.some(isOutside)) return unknown("It leads out of the repository.");
    if (!this.layout.isComplete) return unknown("The repository has too many files to list.");
    const others = this.mayOpen(candidates);
    if (others.length > 0)
      return unknown("It lies behind a link or a submodule, or differs in letter case.", others);
    const isBuilt = await isIgnored(candidates, this);
    return isBuilt ? unknown("Git ignores it, so a build may make it.") : MISSING;
  }

  /** What these paths may open once checked out: links too, and names in another letter case. */
  mayOpen(paths: readonly string[]): string[] {
    return paths.flatMap((path) =>
      this.#isBehindLink(path)
        ? path
        : this.#named(path).filter((other) => other.toLowerCase() === path.toLowerCase()),
    );
  }

  read(path: string): Promise<Document | null> {
    return this.has(path) ? this.reader.read(this.side, path) : Promise.resolve(null);
  }

  /** A settings file as data. Throws `UnreadableError` if it is huge or does not parse. */
  settings<Data>(path: string, parse: (document: Document) => Data): Promise<Data> {
    return this.once(`settings ${path}`, async () => {
      const document = await this.read(path);
      if (!document) throw new UnreadableError(path, "It is not there.");
      if (document.text.length > INDEX_LIMITS.settingsCharacters)
        throw new UnreadableError(path, "It is too large for a settings file.");
      return parse(document);
    });
  }

  /** The manifests of several packages, each with its folder. One that does not parse is left out. */
  async packages<Data>(paths: string[], parse: (document: Document) => Data) {
    const excess = paths[INDEX_LIMITS.packages];
    if (excess) throw new UnreadableError(excess, "The workspace has too many packages.");
    const results = await Promise.allSettled(paths.map((path) => this.settings(path, parse)));
    return paths.flatMap((path, index) => {
      const result = results[index];
      return result?.status === "fulfilled"
        ? { folder: posix.dirname(path), manifest: result.value }
        : [];
    });
  }

  /** Works something out once for this side of the change. */
  once<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const { remembered } = this.layout;
    const result = (remembered.get(key) as Promise<Result> | undefined) ?? work();
    remembered.set(key, result);
    return result;
  }

  #named(path: string): string[] {
    return this.layout.byName().get(posix.basename(path).toLowerCase()) ?? [];
  }

  #isBehindLink(path: string): boolean {
    return ancestorsOf(path).some((part) => this.layout.byPath.has(part) && !this.has(part));
  }
}
