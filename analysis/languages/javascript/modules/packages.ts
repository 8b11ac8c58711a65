// What package.json and a workspace's settings say of imports.
import { posix } from "node:path";
import { matchesWritten } from "../../../../core/written-glob.js";
import { parseJson } from "../../../config/json.js";
import type { ConfigNode } from "../../../config/node.js";
import type { ProjectFiles } from "../../../project/files.js";
import { pathFrom } from "../../../project/paths.js";

const DEPENDENCIES = [
  "dependencies",
  "devDependencies",
  "peerDependencies",
  "optionalDependencies",
];

interface Package {
  folder: string;
  manifest: ConfigNode;
}

export function packageNameOf(specifier: string): string {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}

/** The packages that a file lies in, nearest first. */
export function packagesAbove(path: string, files: ProjectFiles) {
  return files.packages(files.above(path, "package.json"), parseJson);
}

/** The range that the nearest manifest declares for a package, and that manifest's folder. */
export async function declarationOf(name: string, importer: string, files: ProjectFiles) {
  return (await packagesAbove(importer, files)).flatMap(({ folder, manifest }) => {
    const range = DEPENDENCIES.map((key) => manifest.get(key, name)?.text).find(Boolean);
    return range === undefined ? [] : { folder, range };
  })[0];
}

/** The repository's own package that a specifier names: this one, a linked one, or a workspace's. */
export async function workspacePackage(specifier: string, importer: string, files: ProjectFiles) {
  const name = packageNameOf(specifier);
  const declared = await declarationOf(name, importer, files);
  const link = /^(?:file|link|portal):(.*)/.exec(declared?.range ?? "")?.[1];
  const linked = declared && link ? pathFrom(declared.folder, `${link}/package.json`) : "";
  const above = await packagesAbove(importer, files);
  const isNamed = ({ manifest }: Package) => manifest.get("name")?.text === name;
  const inWorkspace = async () =>
    (await Promise.all(above.map((root) => membersOf(root, files)))).flat().find(isNamed);
  // A package that depends on its own name means the published one.
  const itself = declared ? undefined : above.find(isNamed);
  const owner = files.has(linked)
    ? (await files.packages([linked], parseJson))[0]
    : (itself ?? (await inWorkspace()));
  return owner ? { ...owner, subpath: `.${specifier.slice(name.length)}` } : null;
}

function membersOf(root: Package, files: ProjectFiles) {
  return files.once(`workspace ${root.folder}`, async () => {
    const pnpm = posix.join(root.folder, "pnpm-workspace.yaml");
    const settings = files.has(pnpm)
      ? await files.settings(pnpm, (await import("../../../config/yaml.js")).parseYaml)
      : root.manifest.get("workspaces");
    const globs = stringsIn(settings?.get("packages") ?? settings);
    const matcherOf = (folders: string[]) =>
      matchesWritten(folders.map((glob) => posix.join(root.folder, glob, "package.json")));
    const isListed = matcherOf(globs);
    const isLeftOut = matcherOf(globs.flatMap((glob) => /^!(.*)/.exec(glob)?.[1] ?? []));
    const manifests = files.endingIn(["package.json"], root.folder);
    return files.packages(
      manifests.filter((path) => isListed(path) && !isLeftOut(path)),
      parseJson,
    );
  });
}

/** `exports` or `imports` as a table. Every condition's target is a candidate, declarations last. */
export function tableOf(field: ConfigNode | undefined): Map<string, string[]> {
  const isDeclaration = (target: string) => Number(/\.d\.[cm]?ts$/.test(target));
  const targetsOf = (node: ConfigNode) =>
    stringsIn(node).sort((first, second) => isDeclaration(first) - isDeclaration(second));
  const subpaths = field?.entries.filter(([key]) => /^[.#]/.test(key)) ?? [];
  if (field && subpaths.length === 0) return new Map([[".", targetsOf(field)]]);
  return new Map(subpaths.map(([key, node]) => [key, targetsOf(node)]));
}

/** At any depth of lists and mappings. */
export function stringsIn(node: ConfigNode | undefined): string[] {
  if (node?.text !== undefined) return [node.text];
  return node ? [...node.items, ...node.entries.map(([, value]) => value)].flatMap(stringsIn) : [];
}
