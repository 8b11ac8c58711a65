import { isLockfile, isManifest } from "../../core/file-kinds.js";
import { declaresDependencies, readDependencies } from "../ecosystems/manifests.js";
import type { Dependency } from "../ecosystems/model.js";
import { isOwnAccount } from "./companions.js";
import type { Edit } from "./edit.js";
import type { Request } from "./request.js";
import { keyOf, namesIn, stemsOf, wordsIn } from "./words.js";

/** Of one manifest's new dependencies. Each is searched for in every explained file. */
const MOST_JUDGED = 50;

/** Parts of a package's name that many packages have. */
const COMMON_PARTS = "github golang org io go python node js core util cli plugin sdk api client";

export interface NewDependency {
  dependency: Dependency;
  /** The explained file that uses it. */
  user: Edit | undefined;
  isCalledFor: boolean;
}

export interface ManifestChange {
  added: NewDependency[];
  /** Any dependency is added, dropped or given another range. */
  changesDependencies: boolean;
}

/** What an edit does to a manifest's dependencies. `UnreadableError` if the manifest does not parse. */
export async function judgeManifest(
  manifest: Edit,
  { request, edits }: { request: Request; edits: Edit[] },
  explained: Edit[],
): Promise<ManifestChange> {
  const [before, after] = await Promise.all([
    manifest.before ? readDependencies(manifest.before) : [],
    manifest.after ? readDependencies(manifest.after) : [],
  ]);
  const oldNames = new Set(before.map(({ name }) => name));
  const others = edits.filter((edit) => edit !== manifest && declaresDependencies(edit.path));
  const isMoved = ({ name }: Dependency) => others.some((one) => one.removedText().includes(name));
  const fresh = after
    .filter((one) => isDirect(one) && !oldNames.has(one.name))
    .slice(0, MOST_JUDGED)
    .filter((one) => !isMoved(one));

  const users = explained.filter(
    (edit) => !isManifest(edit.path) && !isLockfile(edit.path) && !isOwnAccount(edit),
  );
  const used = fresh.map((dependency) => {
    const user = users.find((edit) => uses(edit, dependency));
    const isAsked = isNamedBy(request, dependency);
    const isNeeded = user !== undefined || isUsedInManifest(manifest, dependency);
    return { dependency, user, isCalledFor: isAsked || (isNeeded && !request.forbidsDependencies) };
  });

  // Types, plugins and peers come with the package that they are named after.
  const families = new Set(used.flatMap((one) => (one.isCalledFor ? partsOf(one.dependency) : [])));
  const isOpen = request.asksFor("dependencies") || manifest.before === null;
  const describe = (list: Dependency[]) =>
    list
      .map(({ name, range }) => name + range)
      .sort()
      .join();
  return {
    added: used.map((one) => ({
      ...one,
      isCalledFor:
        one.isCalledFor || isOpen || partsOf(one.dependency).some((part) => families.has(part)),
    })),
    changesDependencies: describe(before) !== describe(after),
  };
}

function isDirect({ role, origin }: Dependency): boolean {
  return (role === "runtime" || role === "development") && origin !== "local";
}

function partsOf({ name }: Dependency): string[] {
  const common = stemsOf(COMMON_PARTS);
  return [...wordsIn(name).keys()].filter((stem) => !common.has(stem));
}

function isNamedBy(request: Request, dependency: Dependency): boolean {
  const parts = partsOf(dependency);
  return (
    parts.some((stem) => request.words.get(stem)?.weight === 1) ||
    (parts.length > 0 && parts.every((stem) => request.words.has(stem)))
  );
}

function uses(edit: Edit, dependency: Dependency): boolean {
  const text = edit.after?.text ?? "";
  return dependency.ecosystem.isUsedBy(dependency, {
    quotes: (module) =>
      ['"', "'"].some((quote) => [quote, "/"].some((end) => text.includes(quote + module + end))),
    hasWord: (word) => edit.keysAfter().has(keyOf(word)),
    changesWord: (word) => edit.names().has(keyOf(namesIn(word).at(-1) ?? word)),
  });
}

/** In a script or a tool's settings, besides the line that declares it. */
function isUsedInManifest({ after }: Edit, { name }: Dependency): boolean {
  return namesIn(after?.text ?? "").filter((one) => one === name).length > 1;
}
