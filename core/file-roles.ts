// The one definition of test, fixture, generated and vendored files. A path suggests a role by the
// names below and by those of its language: `e2e/login.js` by its folder, `api_pb2.py` by its ending.
import { posix } from "node:path";
import type { ChangedFile, Side } from "./change.js";

/** What a file is for, where it is not the project's own working code. Rules say less about these. */
export type Role = "test" | "fixture" | "generated" | "vendored";

/** What a name can suggest, and the role of such a file. Those with none matter only to scope. */
const ROLE_OF = {
  test: "test",
  "test-support": "test",
  "test-tooling": null,
  "benchmark-or-story": "test",
  fixture: "fixture",
  snapshot: "fixture",
  "project-template": "fixture",
  generated: "generated",
  "often-generated": null,
  vendored: "vendored",
} as const satisfies Record<string, Role | null>;

type Kind = keyof typeof ROLE_OF;

/** A way of naming files or folders. The pattern is for one name, in lower case. */
export interface Naming {
  kind: Kind;
  pattern: RegExp;
  /** Ordinary code is named so too, as `ab-test.js` is. */
  isAmbiguous?: true;
}

const FOLDER_NAMINGS: Naming[] = [
  { kind: "test", pattern: /^(?:tests?|__tests?__|spec|e2e)$/ },
  // A project of tests that is named after its subject, such as `Shop.UnitTests`.
  { kind: "test", pattern: /\.(?:unit|integration|functional|acceptance|e2e|ui)?tests?$/ },
  { kind: "test-support", pattern: /^(?:mocks|__mocks__)$/ },
  { kind: "test-tooling", pattern: /^(?:test-utils|testutils?)$/ },
  { kind: "benchmark-or-story", pattern: /^(?:evals|bench|benchmarks?)$/ },
  { kind: "fixture", pattern: /^_*(?:(?:test-?)?fixtures?|test[-_]?data|cassettes)_*$/ },
  { kind: "snapshot", pattern: /^__snapshots__$/ },
  { kind: "project-template", pattern: /cookiecutter\./ },
  { kind: "generated", pattern: /^(?:dist|_*generated_*)$/ },
  { kind: "often-generated", pattern: /^gen$/ },
  { kind: "vendored", pattern: /^(?:vendor|vendored|third_party|node_modules)$/ },
];

const FILE_NAMINGS: Naming[] = [
  { kind: "test", pattern: /\.(?:test|spec|test-d|cy|e2e)\./ },
  { kind: "test", pattern: /[_-](?:test|spec)\.|^tests?\./, isAmbiguous: true },
  { kind: "benchmark-or-story", pattern: /\.(?:stories|bench)\./ },
  { kind: "snapshot", pattern: /\.(?:snap|snapshot|ambr|golden)$/ },
  { kind: "generated", pattern: /[._](?:generated|gen|pb|min|bundle)\./ },
  // What Drizzle keeps beside its migrations.
  { kind: "often-generated", pattern: /^(?:_journal|\d+_snapshot)\.json$/ },
];

/** A part of a path that suggests a role. */
export interface RoleMark {
  kind: Kind;
  role: Role;
  /** The folder's name, or the telling part of the file's name, in lower case. */
  text: string;
  /** The path of the marked folder, with a final slash. Null for a mark in the file's name. */
  folder: string | null;
  isAmbiguous: boolean;
}

/** Judges paths by their names alone. `analysis/roles/names.ts` has the one that knows the languages. */
export class PathNames {
  readonly #fileNamings: Naming[];

  constructor(namingsOfLanguages: readonly Naming[]) {
    this.#fileNamings = [...namingsOfLanguages, ...FILE_NAMINGS];
  }

  /** From the outermost folder to the file's name. */
  readonly roleMarksOf = (path: string): RoleMark[] =>
    this.#matches(path).flatMap(({ naming: { kind, isAmbiguous = false }, text, folder }) => {
      const role = ROLE_OF[kind];
      return role === null ? [] : [{ kind, role, text, folder, isAmbiguous }];
    });

  /** It is asked of whole trees, so it tries only the namings of these kinds. */
  readonly isNamedAs = (path: string, ...kinds: Kind[]): boolean => {
    const folders = path.toLowerCase().split("/");
    const name = folders.pop() ?? "";
    const fits = (namings: Naming[], text: string) =>
      namings.some(({ kind, pattern }) => kinds.includes(kind) && pattern.test(text));
    return fits(this.#fileNamings, name) || folders.some((each) => fits(FOLDER_NAMINGS, each));
  };

  /** The file's own name says so, and not only a folder that also holds helpers. */
  readonly isTestCase = (path: string): boolean => this.isNamedAs(posix.basename(path), "test");

  readonly isTestMaterial = (path: string): boolean =>
    this.isNamedAs(path, "test", "test-support", "fixture", "snapshot");

  readonly isGeneratedOrVendored = (path: string): boolean =>
    this.isNamedAs(path, "generated", "often-generated", "vendored");

  #matches(path: string): { naming: Naming; text: string; folder: string | null }[] {
    const folders = path.split("/").slice(0, -1);
    const inFolders = folders.flatMap((name, depth) => {
      const text = name.toLowerCase();
      const naming = FOLDER_NAMINGS.find(({ pattern }) => pattern.test(text));
      return naming ? [{ naming, text, folder: `${folders.slice(0, depth + 1).join("/")}/` }] : [];
    });
    const name = posix.basename(path).toLowerCase();
    const inName = this.#fileNamings.flatMap((naming) => {
      const text = naming.pattern.exec(name)?.[0];
      return text === undefined ? [] : [{ naming, text, folder: null }];
    });
    return [...inFolders, ...inName];
  }
}

/** What is known of a changed file, beyond its name. */
export interface JudgedFile {
  roles: Role[];
  /** Its path suggests a role, but it is served as a route or imported by working code. */
  isInUse: boolean;
  /** The lines that only a test build compiles, where a working file has tests inside it. */
  testLines?: Record<Side, ReadonlySet<number>>;
}

/**
 * The roles of a repository's files. A change chooses its own paths, so those of changed files are
 * judged against the base (see `analysis/roles/`). Any other path is taken at its word.
 */
export class FileRoles {
  constructor(
    readonly names: PathNames,
    private readonly judged: ReadonlyMap<string, JudgedFile> = new Map(),
  ) {}

  is(path: string, ...roles: Role[]): boolean {
    return this.#of(path).some((role) => roles.includes(role));
  }

  /** It has no role, so it is the project's own working code or settings. */
  isOrdinary(path: string): boolean {
    return this.#of(path).length === 0;
  }

  /** Whether what moves between these files becomes working code, so that its flaws are new. */
  isPromoted(from: ChangedFile, to: ChangedFile): boolean {
    return from.base !== null && !this.isOrdinary(from.base.path) && this.isOrdinary(to.path);
  }

  isInUse(path: string): boolean {
    return this.judged.get(path)?.isInUse === true;
  }

  /** Whether a line of a changed file is among the tests inside it. */
  isInlineTest(path: string, line: number | null, side: Side = "head"): boolean {
    return line !== null && (this.judged.get(path)?.testLines?.[side].has(line) ?? false);
  }

  /** The same roles, except that this file is a test. */
  withTest(path: string): FileRoles {
    const test: JudgedFile = { roles: [...this.#of(path), "test"], isInUse: false };
    return new FileRoles(this.names, new Map(this.judged).set(path, test));
  }

  #of(path: string): Role[] {
    return this.judged.get(path)?.roles ?? this.names.roleMarksOf(path).map(({ role }) => role);
  }
}

/** For the `appliesTo` of a rule about files that take no effect as test data, and are often broken there. */
export function outsideFixtures(applies: (path: string) => boolean) {
  return (path: string, roles: FileRoles) => applies(path) && !roles.is(path, "fixture");
}
