import { posix } from "node:path";
import { namesOf } from "../../core/change.js";
import {
  isChangeset,
  isDocumentation,
  isLockfile,
  isManifest,
  isManifestOf,
  isMedia,
  isTranslation,
} from "../../core/file-kinds.js";
import type { FileRoles } from "../../core/file-roles.js";
import { matchesAny } from "../../core/glob.js";
import { code } from "../../core/prose.js";
import { testedNameOf } from "../../core/scope/companions.js";
import { languageOfPath } from "../languages/index.js";
import { hasGeneratedHeader } from "../roles/contents.js";
import { isGeneratedOrVendored, isNamedAs, isTestCase, isTestMaterial } from "../roles/names.js";
import { changesOnlyComments } from "./comments.js";
import type { Edit } from "./edit.js";
import { isJournalEntry } from "./places.js";
import type { Request } from "./request.js";

const isTestTooling = (path: string) => isNamedAs(path, "test-tooling");
const isBarrel = (path: string) =>
  languageOfPath(path)?.indexFiles?.test(path) ?? posix.basename(path) === "mod.rs";
const isMigration = matchesAny(["**/{migrations,migrate,alembic}/**"]);
const isVersionFile = matchesAny(["**/version{,.txt}"]);
const isStory = matchesAny(["**/*.{stories,story}.*"]);
const isStyle = matchesAny(["**/*.{css,scss,sass,less}"]);

/** What a file that only passes names on is made of. */
const RE_EXPORT =
  /^\s*(?:$|(?:export (?:type )?[{*]|import |from |pub (?:mod|use) |__all__|[\])}#]|\/\/)|["']?[\w$]+(?: as \w+)?["']?,?$)/;

/** Files that are there only because of others. The rest is a change's own work. */
export function isSupporting({ path }: Edit): boolean {
  const kinds = [isTestMaterial, isTestTooling, isDocumentation, isChangeset, isLockfile, isMedia];
  return [...kinds, isManifest, isTranslation, isGeneratedOrVendored, isStory].some((is) =>
    is(path),
  );
}

/** A changelog or a journal retells the change in its author's words, so it explains nothing. */
export function isOwnAccount(edit: Edit): boolean {
  return isChangeset(edit.path) || isJournalEntry(edit);
}

/** Tells which files follow the explained part of a change by their kind alone. */
export class Companions {
  readonly #byName = new Map<string, Edit>();
  readonly #manifests: Edit[];
  readonly #changedNames: Set<string>;
  #work: Edit | undefined;
  #test: Edit | undefined;

  constructor(
    edits: readonly Edit[],
    private readonly request: Request,
    private readonly roles: FileRoles,
  ) {
    this.#manifests = edits.filter(({ path }) => isManifest(path));
    const work = edits.filter((edit) => !isSupporting(edit));
    this.#changedNames = new Set(work.map(({ path }) => testedNameOf(path)));
  }

  /** Records an explained file, which others may now follow. */
  lead(edit: Edit): void {
    for (const name of namesOf(edit.file).map(testedNameOf)) {
      if (!this.#byName.has(name)) this.#byName.set(name, edit);
    }
    if (isTestMaterial(edit.path)) this.#test ??= edit;
    if (!isSupporting(edit)) this.#work ??= edit;
  }

  /** Why a file is a companion, or null if it is none. */
  reasonFor(edit: Edit): string | null {
    const { path } = edit;
    if (isLockfile(path)) {
      // Even an unexplained manifest, since one finding there is enough.
      const manifest = this.#manifests.find((one) => isManifestOf(path, one.path));
      if (manifest) return `the lockfile of ${code(manifest.path)}`;
      return this.request.asksFor("dependencies") ? "a lockfile, in a task on dependencies" : null;
    }
    if (isManifest(path) || this.roles.isInUse(path)) return null;
    if (isJournalEntry(edit)) return "an entry in the agent's own journal";
    if (isChangeset(path)) return "a note of the change for the next release";
    if (isNamedAs(path, "snapshot")) return "a snapshot, which follows the code";
    if (this.wasGenerated(edit)) return "a generated file";
    if (isTranslation(path)) return "a translation, which follows the code";
    if (isBarrel(path) && onlyReExports(edit)) return "an index that passes names on";

    const namesake = this.#byName.get(testedNameOf(path));
    if (namesake && (isSupporting(edit) || isBeside(edit, namesake))) {
      return `a companion of ${code(namesake.path)}`;
    }
    if (isTestMaterial(path) || isTestTooling(path)) return this.reasonForTest(edit);
    if (this.request.asksFor("docs") && (isDocumentation(path) || changesOnlyComments(edit))) {
      return "documentation, which the task asks for";
    }
    return this.#work ? reasonBesideWork(edit) : null;
  }

  /** By the base, since a change could give any file such a name or header. */
  private wasGenerated({ path, file, before }: Edit): boolean {
    if (this.roles.is(path, "generated", "vendored") || hasGeneratedHeader(before)) return true;
    return (
      file.base !== null && isGeneratedOrVendored(file.base.path) && isGeneratedOrVendored(path)
    );
  }

  private reasonForTest({ path, file }: Edit): string | null {
    if (!isTestCase(path) && file.status !== "renamed" && (this.#test ?? this.#work)) {
      return "support for the change's tests";
    }
    // A test of a changed file shares that file's fate.
    if (this.#changedNames.has(testedNameOf(path))) return null;
    if (this.request.asksFor("tests")) return "a test, in a task on tests";
    return file.status === "added" && this.#work ? "a new test for the change" : null;
  }
}

function reasonBesideWork({ path, file }: Edit): string | null {
  if (isMigration(path) && file.status === "added") return "a migration for the change";
  if (isVersionFile(path)) return "a version number, raised with the change";
  if (isMedia(path)) return "an image or other asset beside the change";
  return isStyle(path) ? "a style sheet beside the change" : null;
}

function isBeside(edit: Edit, other: Edit): boolean {
  return posix.dirname(edit.path) === posix.dirname(other.path);
}

function onlyReExports(edit: Edit): boolean {
  const lines = edit.changedText().split("\n");
  return edit.file.status !== "renamed" && lines.every((line) => RE_EXPORT.test(line.trim()));
}
