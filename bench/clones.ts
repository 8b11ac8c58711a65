// Throw-away bare repositories that borrow the clones' objects. Nothing is checked out or run.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { RemitError } from "../core/errors.js";

const IDENTITY = ["-c", "user.name=Benchmark", "-c", "user.email=benchmark@users.invalid"];

export interface Range {
  repository: string;
  base: string;
  head: string;
}

export function git(repository: string, args: string[], input?: string): string {
  const options = { input, encoding: "utf8", maxBuffer: Infinity } as const;
  return execFileSync("git", ["-C", repository, ...IDENTITY, ...args], options).trim();
}

export class Clones {
  readonly #borrowed = new Map<string, string>();

  constructor(
    private readonly folder: string | undefined,
    private readonly scratch: string,
  ) {}

  /** The path of a repository with no refs that holds the objects of `owner/name`. */
  borrow(name: string): string {
    const known = this.#borrowed.get(name);
    if (known) return known;
    const repository = mkdtempSync(join(this.scratch, "repository-"));
    git(repository, ["init", "--quiet", "--bare", "--initial-branch=main"]);
    writeFileSync(join(repository, "objects/info/alternates"), `${this.#objectsOf(name)}\n`);
    this.#borrowed.set(name, repository);
    return repository;
  }

  #objectsOf(name: string): string {
    if (this.folder === undefined) {
      throw new RemitError(
        "This suite reads real repositories.",
        "Name their folder with --clones.",
      );
    }
    const root = resolve(this.folder, name.replace("/", "+"));
    const objects = ["repo/.git", "repo", ".git", "."]
      .map((inner) => join(root, inner, "objects"))
      .find((path) => existsSync(path));
    if (objects) return objects;
    throw new RemitError(`There is no clone of ${name} at ${root}.`, "See bench/data/README.md.");
  }
}

/** Two fresh commits that hold the trees of `from` and `to`, so that history gives nothing away. */
export function replay(repository: string, from: string, to: string): Range {
  const base = git(repository, ["commit-tree", "-m", "Import", `${from}^{tree}`]);
  const head = git(repository, ["commit-tree", "-m", "Update", "-p", base, `${to}^{tree}`]);
  return { repository, base, head };
}

/** The tree of `commit` without `paths` and then with them, as if those files had just been written. */
export function replayAsNew(repository: string, commit: string, paths: string[]): Range {
  const removals = paths.map((path) => `0 ${"0".repeat(40)}\t${path}\n`);
  git(repository, ["read-tree", commit]);
  git(repository, ["update-index", "--index-info"], removals.join(""));
  return replay(repository, git(repository, ["write-tree", "--missing-ok"]), commit);
}
