import type { Advisory, Lookups, Release } from "../../core/lookups.js";
import { type Sample, TODAY } from "./review-sample.js";

export interface Known {
  /** By name. A release that has no warning may be given as its version. */
  packages?: Record<string, (string | Release)[]>;
  firstPublished?: string;
  /** By `name@version`, or by name for the package as a whole. */
  advisories?: Record<string, (Partial<Advisory> & { id: string })[]>;
}

/** Registries and OSV in memory. `asked` gathers every name that was sent. */
export function memoryLookups(known: Known): Lookups & { asked: Set<string> } {
  const { packages = {}, advisories = {}, firstPublished = "2019-01-01" } = known;
  const asked = new Set<string>();
  return {
    asked,
    today: TODAY,
    packageOf(_, name) {
      asked.add(name);
      const releases = packages[name]?.map((one) =>
        typeof one === "string" ? { version: one, warning: null } : one,
      );
      return Promise.resolve(releases ? { releases, firstPublished } : null);
    },
    advisoriesOn(releases) {
      const ids = releases.map(({ name, version }) => {
        asked.add(name);
        return (advisories[version ? `${name}@${version}` : name] ?? []).map(({ id }) => id);
      });
      return Promise.resolve(ids);
    },
    advisory(id) {
      const found = Object.values(advisories)
        .flat()
        .find((one) => one.id === id);
      return Promise.resolve({
        id,
        aliases: [],
        summary: "",
        isMalware: false,
        isMinor: false,
        ...found,
      });
    },
  };
}

export const packageJson = (dependencies: Record<string, string>, name = "shop") =>
  JSON.stringify({ name, dependencies }, null, 2);

const packageLock = (versions: Record<string, string>) =>
  JSON.stringify({
    packages: Object.fromEntries(
      Object.entries(versions).map(([name, version]) => [`node_modules/${name}`, { version }]),
    ),
  });

/** A change that adds the npm package `tidy` at line 4, or moves it from an earlier range. */
export function asksFor(range: string, known: Known, earlier?: string): Sample {
  return {
    before: { "package.json": packageJson(earlier ? { tidy: earlier } : {}) },
    after: { "package.json": packageJson({ tidy: range }) },
    lookups: memoryLookups(known),
  };
}

/** The same change, with a lockfile that had nothing before. */
export function withLockfile(sample: Sample, versions: Record<string, string>): Sample {
  return {
    ...sample,
    before: { ...sample.before, "package-lock.json": packageLock({}) },
    after: { ...sample.after, "package-lock.json": packageLock(versions) },
  };
}
