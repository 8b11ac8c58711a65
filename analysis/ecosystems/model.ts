export type Ecosystem = "npm" | "pypi" | "go";

/** A package that a manifest asks for. */
export interface Dependency {
  ecosystem: Ecosystem;
  /** As its registry compares names. For an alias, the package that is really installed. */
  name: string;
  /** The name that the project imports it by, where that is another. */
  alias?: string;
  /** The versions that it accepts, as written. Empty where any will do. */
  range: string;
  origin: "registry" | "local" | "git" | "url";
  /** Where it comes from, for all but the registry. */
  address: string | null;
  /** An override or an indirect entry steers a package that something else asks for. */
  role: "runtime" | "development" | "indirect" | "override";
  line: number;
}

/** A package as a lockfile pins it. */
export interface LockedPackage {
  ecosystem: Ecosystem;
  name: string;
  version: string;
  /** Where it is fetched from. Empty where the lockfile leaves that to the registry in use. */
  addresses: string[];
  hashes: string[];
  /** Searches the file, so call it only for what is reported. */
  findLine: () => number | null;
}

export function pythonName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, "-");
}

/** `@scope/name@1.0.0` as its name and the rest. */
export function splitAtVersion(text: string): [name: string, rest: string] {
  const at = text.indexOf("@", 1);
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at + 1)];
}
