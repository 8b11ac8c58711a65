import { posix } from "node:path";
import type { ChangedFile } from "./change.js";

/** What a file is for, where it is not the project's own working code. Rules say less about these. */
export type Role = "test" | "fixture" | "generated" | "vendored";

/** A part of a path that suggests a role. */
export interface RoleMark {
  role: Role;
  /** The folder's name, or the telling part of the file's name, in lower case. */
  text: string;
  /** The path of the marked folder, with a final slash. Null for a mark in the file's name. */
  folder: string | null;
  /** Ordinary code is named so too, as `ab-test.js` is. */
  isAmbiguous: boolean;
}

const FOLDER_NAMES: Record<Role, RegExp> = {
  test: /^(?:tests?|__tests?__|mocks|__mocks__|spec|e2e|evals|bench|benchmarks?)$/,
  fixture: /^_*(?:(?:test-?)?fixtures?|test[-_]?data|cassettes)_*$|^__snapshots__$|cookiecutter\./,
  generated: /^(?:dist|_*generated_*)$/,
  vendored: /^(?:vendor|vendored|third_party|node_modules)$/,
};

const FILE_NAMES: { role: Role; pattern: RegExp; isAmbiguous?: true }[] = [
  { role: "test", pattern: /\.(?:test|spec|test-d|cy|e2e|stories|bench)\./ },
  { role: "test", pattern: /_test\.go$|^conftest\.py$/ },
  { role: "test", pattern: /[_-](?:test|spec)\.|^test_(?=.*\.py$)|^tests?\./, isAmbiguous: true },
  { role: "fixture", pattern: /\.(?:snap|snapshot|ambr|golden)$/ },
  {
    role: "generated",
    pattern: /[._](?:generated|gen|pb|pb2|pb2_grpc|min|bundle)\.|^zz_generated/,
  },
];

/** From the outermost folder to the file's name. */
export function roleMarksOf(path: string): RoleMark[] {
  const folders = path.split("/").slice(0, -1);
  const inFolders = folders.flatMap((name, depth): RoleMark[] => {
    const text = name.toLowerCase();
    const role = ROLES.find((one) => FOLDER_NAMES[one].test(text));
    if (!role) return [];
    const folder = `${folders.slice(0, depth + 1).join("/")}/`;
    return [{ role, text, folder, isAmbiguous: false }];
  });
  const name = posix.basename(path).toLowerCase();
  const inName = FILE_NAMES.flatMap(({ role, pattern, isAmbiguous = false }) => {
    const text = pattern.exec(name)?.[0];
    return text === undefined ? [] : [{ role, text, folder: null, isAmbiguous }];
  });
  return [...inFolders, ...inName];
}

const ROLES = Object.keys(FOLDER_NAMES) as Role[];

/** What is known of a changed file, beyond its name. */
export interface JudgedFile {
  roles: Role[];
  /** Its path suggests a role, but it is served as a route or imported by working code. */
  isInUse: boolean;
}

/**
 * The roles of a repository's files. A change chooses its own paths, so those of changed files are
 * judged against the base (see `analysis/roles/`). Any other path is taken at its word.
 */
export class FileRoles {
  constructor(private readonly judged: ReadonlyMap<string, JudgedFile> = new Map()) {}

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

  #of(path: string): Role[] {
    return this.judged.get(path)?.roles ?? roleMarksOf(path).map(({ role }) => role);
  }
}

/** For the `appliesTo` of a rule about files that take no effect as test data, and are often broken there. */
export function outsideFixtures(applies: (path: string) => boolean) {
  return (path: string, roles: FileRoles) => applies(path) && !roles.is(path, "fixture");
}
