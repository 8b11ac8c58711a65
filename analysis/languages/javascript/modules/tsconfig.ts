import { posix } from "node:path";
import { UnreadableError } from "../../../../core/errors.js";
import { parseJson } from "../../../config/json.js";
import type { ProjectFiles } from "../../../project/files.js";
import { INDEX_LIMITS } from "../../../project/limits.js";
import { pathFrom } from "../../../project/paths.js";
import { stringsIn, workspacePackage } from "./packages.js";

/** What the nearest tsconfig.json or jsconfig.json says of imports. Paths are from the root. */
export interface Aliases {
  paths: Map<string, string[]>;
  baseUrl: string | null;
  /** Imports may also be found in folders that the index does not look in. */
  hasOtherRoots: boolean;
}

export async function aliasesFor(importer: string, files: ProjectFiles): Promise<Aliases> {
  const [nearest = ""] = files.above(importer, "tsconfig.json", "jsconfig.json");
  return files.once(`aliases ${nearest}`, async () => {
    const chain = nearest === "" ? [] : await chainFrom(nearest, files, new Set());
    const optionOf = (name: string) =>
      chain.flatMap(({ path, config }) => {
        const value = config?.get("compilerOptions", name);
        return value ? { value, folder: posix.dirname(path) } : [];
      })[0];
    const placed = (folder: string, path: string) =>
      path.startsWith("${configDir}")
        ? pathFrom(posix.dirname(nearest), path.replace("${configDir}", "."))
        : pathFrom(folder, path);
    const [base, paths] = [optionOf("baseUrl"), optionOf("paths")];
    const baseUrl = base ? placed(base.folder, base.value.text ?? ".") : null;
    const entries = paths?.value.entries.map(([key, targets]): [string, string[]] => [
      key,
      stringsIn(targets).map((target) => placed(baseUrl ?? paths.folder, target)),
    ]);
    const hasOtherRoots = !!optionOf("rootDirs") || chain.some(({ config }) => !config);
    return { paths: new Map(entries), baseUrl, hasOtherRoots };
  });
}

/** A config and those that it builds on. The first to set an option wins. Null for an absent one. */
async function chainFrom(path: string, files: ProjectFiles, seen: Set<string>) {
  if (seen.has(path)) return [];
  if (seen.add(path).size > INDEX_LIMITS.extendedSettings)
    throw new UnreadableError(path, "Too many settings files extend each other.");
  const config = files.has(path) ? await files.settings(path, parseJson) : null;
  const chain = [{ path, config }];
  // Vite's templates keep the options in a tsconfig.app.json that is only referred to.
  const referred = stringsIn(config?.get("references")).filter((name) =>
    /^\.\/[^/]+\.json$/.test(name),
  );
  for (const name of [...stringsIn(config?.get("extends")).reverse(), ...referred]) {
    const stem = await placeOf(name, path, files);
    const found = ["", ".json", "/tsconfig.json"].find((end) => files.has(`${stem}${end}`)) ?? "";
    if (stem !== null) chain.push(...(await chainFrom(stem + found, files, seen)));
  }
  return chain;
}

/** Null for a library's config. */
async function placeOf(name: string, config: string, files: ProjectFiles): Promise<string | null> {
  if (/^[./]/.test(name)) return pathFrom(posix.dirname(config), name);
  const owner = await workspacePackage(name, config, files);
  return owner && pathFrom(owner.folder, owner.subpath);
}
