import { type ChangedFile, namesOf } from "../../core/change.js";
import { groupBy } from "../../core/collections.js";
import type { Document } from "../../core/document.js";
import { UnreadableError } from "../../core/errors.js";
import type { FileRoles } from "../../core/file-roles.js";
import { maySkip } from "../../core/shortcuts.js";
import type { ConfigNode } from "../config/node.js";
import { baseCheckout, type Checkout, type ConfigFile, headCheckout } from "./checkout.js";
import { oncePerChange, type Reviewed } from "../once-per-change.js";
import type { Grant } from "./grants.js";
import { locate } from "./locate.js";
import { isSample } from "./places.js";
import { grantsOf, MOST_GRANTS, settingIn } from "./read-grants.js";

export interface LoadedConfig {
  file: ConfigFile;
  document: Document | null;
  grants: Grant[];
  /** Why it gives no grants, if it could not be fetched or parsed. */
  problem: UnreadableError | null;
}

/**
 * What one agent may do in one folder, before and after. Its files are taken together, so a rule
 * that moves between them is no change. A skill or subagent stands alone.
 */
export interface ConfigChange {
  before: Grant[];
  after: Grant[];
  /** The value under a grant's key on the other side of the change, if there is one. */
  valueBefore: (grant: Grant) => ConfigNode | undefined;
  valueAfter: (grant: Grant) => ConfigNode | undefined;
}

export interface ConfigChanges {
  changes: ConfigChange[];
  /** Changed files that could not be read. They are left out of both sides. */
  problems: UnreadableError[];
}

async function loadConfig(checkout: Checkout, file: ConfigFile): Promise<LoadedConfig> {
  let document: Document | null = null;
  try {
    document = await checkout.read(file.path);
    return {
      file,
      document,
      grants: document ? grantsOf(document, file.loadedAs) : [],
      problem: null,
    };
  } catch (error) {
    if (error instanceof UnreadableError) return { file, document, grants: [], problem: error };
    throw error;
  }
}

/** The grants of a whole checkout, or of those of its files that `isWanted` picks. */
export async function loadConfigs(
  checkout: Checkout,
  isWanted: (file: ConfigFile) => boolean = () => true,
) {
  const files = (await checkout.configFiles()).filter(isWanted);
  return Promise.all(files.map((file) => loadConfig(checkout, file)));
}

export const configChanges = oncePerChange(async (reader: Reviewed): Promise<ConfigChanges> => {
  const changed = new Set(reader.change.files.flatMap(namesOf));
  if (changed.size === 0) return { changes: [], problems: [] };
  const isChanged = ({ path, links }: ConfigFile) =>
    [path, ...links].some((name) => changed.has(name));
  const head = await headCheckout(reader);
  const headFiles = await head.configFiles();
  if (maySkip(!headFiles.some(isChanged) && !reader.change.files.some(mayUnloadConfig)))
    return { changes: [], problems: [] };
  const base = await baseCheckout(reader);
  const baseFiles = await base.configFiles();
  const touched = new Set([...baseFiles, ...headFiles].filter(isChanged).map(groupOf));
  const isWanted = (file: ConfigFile) => touched.has(groupOf(file));
  const [earlier, later] = await Promise.all([
    loadConfigs(base, isWanted),
    loadConfigs(head, isWanted),
  ]);

  // A base that did not parse had no effect, but one that could not be fetched is not known.
  const failed = [...earlier.filter(({ document }) => !document), ...later].filter(
    ({ file, problem }) => problem && isChanged(file),
  );
  const unread = new Set(failed.map(({ file }) => file.loadedAs));
  const prepare = (configs: LoadedConfig[]) =>
    configs
      .filter(({ file }) => !unread.has(file.loadedAs))
      .map((config) => atChangedPlace(config, changed));
  const after = groupBy(withoutShadowed(prepare(later), isChanged), ({ file }) => groupOf(file));
  const before = groupsBefore(prepare(earlier), headFiles, reader);

  const problems = failed.flatMap(({ problem }) => problem ?? []);
  const changes = [...touched].flatMap((group) => {
    const [old = [], now = []] = [before.get(group), after.get(group)];
    if (now.length === 0 && old.every(({ file }) => file.adapter.isScoped)) return [];
    if (now.every((config) => isSkillSeenElsewhere(config, changed)) && now.length > 0) return [];
    const change = compare(old, now, reader.roles);
    if (Math.max(change.before.length, change.after.length) <= MOST_GRANTS) return [change];
    const path = [...now, ...old].find(({ file }) => isChanged(file))?.file.path ?? "";
    problems.push(
      new UnreadableError(
        path,
        `With the files beside it, it holds over ${MOST_GRANTS} rules and settings.`,
      ),
    );
    return [];
  });
  return { changes, problems };
});

/** Whether a file that an agent loaded before could be one that it no longer loads. */
function mayUnloadConfig({ base, head }: ChangedFile): boolean {
  if (!base) return false;
  return base.mode === "symlink" || base.mode !== head?.mode || base.path !== head.path;
}

function groupOf({ adapter, root, loadedAs }: ConfigFile): string {
  return adapter.isScoped ? loadedAs : `${adapter.agent}\0${root}`;
}

function compare(before: LoadedConfig[], after: LoadedConfig[], roles: FileRoles): ConfigChange {
  const valueIn = (configs: LoadedConfig[]) => (grant: Grant) => {
    const config = configs.find(({ file }) => file.loadedAs === grant.loadedAs);
    if (!config?.document || config.problem || grant.line === null) return undefined;
    return settingIn(config.document, grant.setting, grant.loadedAs);
  };
  const grantsIn = (configs: LoadedConfig[]) =>
    configs
      .flatMap(({ grants }) => grants)
      .map((grant) => ({ ...grant, isSample: isSample(grant, roles) }));
  return {
    before: grantsIn(before),
    after: grantsIn(after),
    valueBefore: valueIn(before),
    valueAfter: valueIn(after),
  };
}

/** A file that moves takes its grants along, unless it moves to where more people load it. */
function groupsBefore(
  configs: LoadedConfig[],
  headFiles: ConfigFile[],
  { change, roles }: Reviewed,
) {
  const newNames = new Map(change.files.map(({ base, head }) => [base?.path, head?.path]));
  const byName = new Map(headFiles.map((file) => [file.loadedAs, file]));
  const placed = configs.flatMap((config) => {
    const { file } = config;
    const moved = byName.get(newNames.get(file.loadedAs) ?? "");
    const own = { config, group: groupOf(file) };
    if (!moved || groupOf(moved) === own.group) return [own];
    const isSameKind = file.adapter.isScoped
      ? moved.adapter.isScoped
      : file.adapter.agent === moved.adapter.agent;
    const gainsReach =
      (moved.root === "" && file.root !== "") || (isSample(file, roles) && !isSample(moved, roles));
    if (!isSameKind) return [own];
    if (gainsReach) return [];
    // The repository's root still loses the guards that moved away from it.
    return [{ config, group: groupOf(moved) }, ...(file.root === "" ? [own] : [])];
  });
  const groups = groupBy(placed, ({ group }) => group);
  return new Map([...groups].map(([group, items]) => [group, items.map(({ config }) => config)]));
}

/** Where letter case does not count, a new spelling of a file's name takes that file's place. */
function withoutShadowed(configs: LoadedConfig[], isChanged: (file: ConfigFile) => boolean) {
  const nameOf = ({ file }: LoadedConfig) => file.loadedAs.toLowerCase();
  const changedNames = new Set(configs.filter(({ file }) => isChanged(file)).map(nameOf));
  return configs.filter((config) => isChanged(config.file) || !changedNames.has(nameOf(config)));
}

/** One agent's skills are often linked into another's folder. They are judged where they stand. */
function isSkillSeenElsewhere({ file }: LoadedConfig, changed: Set<string>): boolean {
  const isLinked = file.path !== file.loadedAs && !changed.has(file.path);
  return isLinked && locate(file.path)?.adapter.isScoped === true && file.adapter.isScoped === true;
}

/** Where only a link changed, the link is what a reviewer can be pointed to. */
function atChangedPlace(config: LoadedConfig, changed: Set<string>): LoadedConfig {
  const link = config.file.links.find((name) => changed.has(name));
  if (link === undefined || changed.has(config.file.path)) return config;
  const place = { path: link, line: null, suggestion: undefined };
  return { ...config, grants: config.grants.map((grant) => ({ ...grant, ...place })) };
}
