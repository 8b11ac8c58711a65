import { type Document, oncePerDocument } from "../../core/document.js";
import { UnreadableError } from "../../core/errors.js";
import { matchesAny, type PathTest } from "../../core/glob.js";
import { readGoModule } from "./go/manifests.js";
import type { Dependency } from "./model.js";
import { readPackageJson, readPnpmWorkspace } from "./npm/manifests.js";
import { readPipfile, readPyproject, readSetupCfg, readSetupPy } from "./python/manifests.js";
import { isRequirementsFile, readRequirements } from "./python/requirements.js";

type Reader = (document: Document) => Dependency[] | Promise<Dependency[]>;

const MOST_DEPENDENCIES = 5000;

const MANIFESTS: [PathTest, Reader][] = [
  [matchesAny(["**/package.json"]), readPackageJson],
  [matchesAny(["**/pnpm-workspace.yaml"]), readPnpmWorkspace],
  [matchesAny(["**/pyproject.toml"]), readPyproject],
  [matchesAny(["**/Pipfile"]), readPipfile],
  [matchesAny(["**/setup.cfg"]), readSetupCfg],
  [matchesAny(["**/setup.py"]), readSetupPy],
  [isRequirementsFile, readRequirements],
  [matchesAny(["**/{go.mod,go.work}"]), readGoModule],
];

export function declaresDependencies(path: string): boolean {
  return MANIFESTS.some(([matches]) => matches(path));
}

/** What a manifest for npm, Python or Go asks for. Empty for any other file. */
export const readDependencies = oncePerDocument(async (document): Promise<Dependency[]> => {
  const [, read] = MANIFESTS.find(([matches]) => matches(document.path)) ?? [];
  const dependencies = (await read?.(document)) ?? [];
  if (dependencies.length > MOST_DEPENDENCIES)
    throw new UnreadableError(document.path, `It names over ${MOST_DEPENDENCIES} dependencies.`);
  return dependencies;
});
