import { posix } from "node:path";
import type { TreeEntry } from "../../core/change.js";
import type { Document } from "../../core/document.js";
import { UnreadableError } from "../../core/errors.js";
import type { Tree } from "../../core/source.js";
import { filesNamed } from "../../core/tree-index.js";
import { oncePerChange, type Reviewed } from "../once-per-change.js";
import { ADAPTERS } from "./adapters/index.js";
import { locate, type Location, mayHoldConfig } from "./locate.js";

/** As many as Linux follows. */
const MOST_HOPS = 40;
/** A step is one file behind a link. Finding them costs a look through the whole tree. */
const MOST_LINK_STEPS = 200_000;
const STEPS_PER_LINK = 100;
/** Enough for a linked folder, with a linked skill in it, with a linked file in that. */
const MOST_NESTED_LINKS = 4;

export interface Destination {
  /** From the repository's root if it is inside. There may be no such file. */
  path: string;
  isOutside: boolean;
  /** The symbolic links on the way. */
  links: string[];
}

/** A file that an agent would load. */
export interface ConfigFile extends Location {
  loadedAs: string;
  path: string;
  links: string[];
}

interface Name {
  loadedAs: string;
  entry: TreeEntry;
  links: string[];
}

/** The files of one commit, as a program sees them once they are checked out. */
export class Checkout {
  #configFiles: Promise<ConfigFile[]> | undefined;
  #linkSteps = 0;

  constructor(
    readonly tree: Tree,
    readonly read: (path: string) => Promise<Document | null>,
  ) {}

  find(path: string): TreeEntry | undefined {
    return filesNamed(this.tree, path).at(-1);
  }

  /** Follows each link before the `..` after it, as the system does. A loop ends at a link. */
  async resolve(path: string): Promise<Destination> {
    const ahead = path.split("/").reverse();
    const walked: string[] = [];
    const links: string[] = [];
    const leaving = (start: string) => ({
      path: [start, ...ahead.reverse()].join("/"),
      isOutside: true,
      links,
    });
    for (let name; (name = ahead.pop()) !== undefined;) {
      if (name === ".." && walked.pop() === undefined) return leaving(name);
      if (["", ".", ".."].includes(name)) continue;
      const entry = walked.length < MOST_HOPS ? this.find([...walked, name].join("/")) : undefined;
      if (entry?.mode !== "symlink" || links.length >= MOST_HOPS) {
        walked.push(name);
        continue;
      }
      links.push(entry.path);
      const target = await this.#targetOf(entry.path);
      if (/^(?:\/|~\/|[a-z]:\/)/i.test(target)) return leaving(target);
      ahead.push(...target.split("/").reverse());
    }
    const end = walked.join("/");
    return { path: this.find(end)?.path ?? end, isOutside: false, links };
  }

  /** Every file that an agent would load, also through a linked file or folder. */
  configFiles(): Promise<ConfigFile[]> {
    this.#configFiles ??= this.#findConfigFiles();
    return this.#configFiles;
  }

  async #targetOf(link: string): Promise<string> {
    const target = (await this.read(link))?.rawText ?? "";
    if (target.length > 4096)
      throw new UnreadableError(link, "Its target is longer than a path can be.");
    return target.replaceAll("\\", "/");
  }

  async #findConfigFiles(): Promise<ConfigFile[]> {
    const files: ConfigFile[] = [];
    let names = [...this.tree.entries, ...(this.tree.isComplete ? [] : this.#unlisted())]
      .filter(({ path }) => mayHoldConfig(path))
      .map((entry): Name => ({ loadedAs: entry.path, entry, links: [] }));
    for (let depth = 0; depth <= MOST_NESTED_LINKS && names.length > 0; depth++) {
      for (const { loadedAs, entry, links } of names) {
        const location = ["file", "executable"].includes(entry.mode) ? locate(loadedAs) : undefined;
        if (location) files.push({ ...location, loadedAs, path: entry.path, links });
      }
      const linked = names.filter(({ entry }) => entry.mode === "symlink");
      names = (await Promise.all(linked.map((link) => this.#namesBehind(link)))).flat();
    }
    return files;
  }

  /** The agents' files that a link leads to, and the further links that might. */
  async #namesBehind({ loadedAs, entry, links }: Name): Promise<Name[]> {
    const destination = await this.resolve(entry.path);
    if (this.#linkSteps > MOST_LINK_STEPS)
      throw new UnreadableError(loadedAs, "The links in agent folders lead to too many files.");
    const entries = this.#entriesAt(destination);
    this.#linkSteps += STEPS_PER_LINK + entries.length;
    const passed = [...links, ...destination.links];
    return entries.flatMap((inner) => {
      const name = posix.join(loadedAs, inner.path.slice(destination.path.length));
      // A file that is an agent's by its own name, wherever the link is, is found without the link.
      const isOwedToLink = (locate(name)?.root.length ?? Infinity) < loadedAs.length;
      const isWanted = inner.mode === "symlink" ? !passed.includes(inner.path) : isOwedToLink;
      return isWanted ? [{ loadedAs: name, entry: inner, links: passed }] : [];
    });
  }

  #entriesAt({ path, isOutside }: Destination): TreeEntry[] {
    if (isOutside) return [];
    const file = this.find(path);
    const folder = path === "" ? "" : `${path}/`;
    return file ? [file] : this.tree.entries.filter((entry) => entry.path.startsWith(folder));
  }

  /** Where the listing was cut short, the files at the top are looked for by name. */
  #unlisted(): TreeEntry[] {
    return ADAPTERS.flatMap(({ files }) => files)
      .filter((path) => !/[*{]/.test(path) && this.find(path)?.path !== path)
      .map((path) => ({ path, mode: "file", blob: null }));
  }
}

export const headCheckout = oncePerChange(async (reader: Reviewed) => {
  const { entries, isComplete } = await reader.listTree("head");
  // A listing that was cut short may lack the very files that changed.
  const changed = isComplete ? [] : reader.change.files.flatMap(({ head }) => head ?? []);
  const byPath = () => new Map([...entries, ...changed].map((entry) => [entry.path, entry]));
  const tree = { entries: isComplete ? entries : [...byPath().values()], isComplete };
  return new Checkout(tree, (path) => reader.read("head", path));
});

/** The head with the change undone, which saves listing a second tree. */
export const baseCheckout = oncePerChange(async (reader: Reviewed) => {
  const { tree } = await headCheckout(reader);
  const { files } = reader.change;
  const replaced = new Set(files.map(({ head }) => head?.path));
  const kept = tree.entries.filter(({ path }) => !replaced.has(path));
  const entries = [...kept, ...files.flatMap(({ base }) => base ?? [])];
  return new Checkout({ ...tree, entries }, (path) => reader.read("base", path));
});
