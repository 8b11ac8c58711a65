import { posix } from "node:path";

/** The folder and those above it, nearest first. The repository's root is ".". */
export function ancestorsOf(folder: string): string[] {
  const parent = posix.dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestorsOf(parent)];
}

/** A path that a settings file or an import gives, from the root. It may lead out of the repository. */
export function pathFrom(folder: string, written: string): string {
  const path = written.replaceAll("\\", "/");
  const joined = /^(\/|[a-z]:)/i.test(path) ? posix.join("/", path) : posix.join(folder, path);
  return joined.replace(/(?<=.)\/$/, "");
}

export function isOutside(path: string): boolean {
  return /^(\/|\.\.(\/|$))/.test(path);
}

export function isUnder(path: string, folder: string): boolean {
  return folder === "." || path.startsWith(`${folder}/`);
}

/** Those that share the most folders with `origin` come first. */
export function nearestFirst(paths: readonly string[], origin: string): string[] {
  const folders = ancestorsOf(posix.dirname(origin));
  return paths
    .map((path) => ({ path, distance: folders.findIndex((folder) => isUnder(path, folder)) }))
    .sort((first, second) => first.distance - second.distance)
    .map(({ path }) => path);
}

/**
 * Looks a name up in a table whose keys may hold one `*`, and puts what that matched into the
 * targets. An exact key wins, then the longest prefix. Null if no key matches.
 * `@/db` in `{ "@/*": ["src/*"] }` gives `src/db`.
 */
export function mapName(name: string, table: ReadonlyMap<string, string[]>): string[] | null {
  const exact = table.get(name);
  if (exact) return exact;
  const [best] = [...table]
    .flatMap(([key, targets]) => {
      const [prefix = "", suffix] = key.split("*");
      const rest = name.slice(prefix.length);
      if (suffix === undefined || !name.startsWith(prefix) || !rest.endsWith(suffix)) return [];
      return { prefix, matched: rest.slice(0, rest.length - suffix.length), targets };
    })
    .sort((first, second) => second.prefix.length - first.prefix.length);
  return best?.targets.map((target) => target.replace("*", () => best.matched)) ?? null;
}
