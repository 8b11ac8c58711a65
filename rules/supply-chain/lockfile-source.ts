import { posix } from "node:path";
import { type PackageSource, sourceOf } from "../../analysis/ecosystems/addresses.js";
import { ECOSYSTEMS } from "../../analysis/ecosystems/index.js";
import { locksPackages, readLockedPackages } from "../../analysis/ecosystems/lockfiles.js";
import { readDependencies } from "../../analysis/ecosystems/manifests.js";
import type { LockedPackage } from "../../analysis/ecosystems/model.js";
import { readSettings } from "../../analysis/ecosystems/settings.js";
import { unique } from "../../core/collections.js";
import { isManifestOf } from "../../core/file-kinds.js";
import { outsideFixtures } from "../../core/file-roles.js";
import type { Flag } from "../../core/finding.js";
import { findIfReadable } from "../../core/introduced.js";
import { code, listOf } from "../../core/prose.js";
import type { FileRule, RuleContext } from "../../core/rule.js";

interface Fetch {
  locked: LockedPackage;
  address: string;
  source: PackageSource;
}

export const lockfileSource: FileRule = {
  id: "supply-chain/lockfile-source",
  title: "Lockfile installs something else",
  level: "review",
  fix: "Restore the lockfile, and let the package manager update it from the usual registry.",
  cwe: ["CWE-829", "CWE-494"],
  appliesTo: outsideFixtures(locksPackages),
  async checkFile({ before, after }, context) {
    if (!after) return [];
    const { path } = after;
    const now = await readLockedPackages(after);
    const earlier = await findIfReadable(before, readLockedPackages);
    const oldAddresses = new Set(earlier.flatMap(({ addresses }) => addresses));
    const oldFetches = new Set(
      earlier.flatMap((locked) => locked.addresses.map((address) => `${idOf(locked)} ${address}`)),
    );
    const added = now.flatMap((locked) =>
      locked.addresses.flatMap((address): Fetch[] => {
        const source = oldFetches.has(`${idOf(locked)} ${address}`) ? null : sourceOf(address);
        return source ? [{ locked, address, source }] : [];
      }),
    );

    const strangers = await fromNewSources(added, oldAddresses, path, context);
    const reported = new Set(strangers.map(({ locked }) => locked));
    const misnamed = added.filter(
      (fetch) => !reported.has(fetch.locked) && namesAnotherPackage(fetch),
    );
    for (const { locked } of misnamed) reported.add(locked);
    const isFirst = !context.change.files.some(({ base }) => base && locksPackages(base.path));
    const isShipped = now[0]?.ecosystem.shippedLockfiles.includes(posix.basename(path));
    const isOnlySource = isFirst && strangers.length === added.length && !isShipped;
    return [
      ...flagSources(strangers, path, isOnlySource),
      ...flagMisnamed(misnamed, path),
      ...flagHashes(
        now.filter((locked) => !reported.has(locked)),
        earlier,
        path,
      ),
    ];
  },
};

function idOf({ name, version }: LockedPackage): string {
  return `${name}@${version}`;
}

function keyOf({ name, isEncrypted }: PackageSource): string {
  return isEncrypted ? name : `http://${name}`;
}

/** A source that a manifest or the settings name is judged there, by the other rules. */
async function fromNewSources(
  added: Fetch[],
  oldAddresses: Set<string>,
  lockfile: string,
  context: RuleContext,
): Promise<Fetch[]> {
  const outside = added.filter(({ source }) => !source.isPublicRegistry);
  if (outside.length === 0) return [];
  const isIn = (addresses: Iterable<string>) => {
    const keys = new Set(
      [...addresses]
        .flatMap((address) => sourceOf(address) ?? [])
        .flatMap((source) => [keyOf(source), source.name]),
    );
    return ({ source }: Fetch) => keys.has(keyOf(source));
  };
  const isOld = isIn(oldAddresses);
  const unknown = outside.filter((fetch) => !isOld(fetch));
  if (unknown.length === 0) return [];
  const isDeclared = isIn(await declaredAddresses(lockfile, context));
  return unknown.filter((fetch) => !isDeclared(fetch));
}

async function declaredAddresses(lockfile: string, context: RuleContext): Promise<string[]> {
  const beside = ECOSYSTEMS.flatMap(({ settings }) => settings.besideLockfile).map((name) =>
    posix.join(posix.dirname(lockfile), name),
  );
  const manifests = context.change.files
    .map(({ path }) => path)
    .filter((path) => isManifestOf(lockfile, path));
  const reads = unique([...beside, ...manifests]).map(async (path) =>
    findIfReadable(await context.read("head", path), async (document) => [
      ...(await readSettings(document))
        .filter(({ name }) => /regist|index|source|scopes/.test(name))
        .map(({ value }) => value),
      ...(await readDependencies(document)).map(({ address }) => address ?? ""),
    ]),
  );
  return (await Promise.all(reads)).flat();
}

function namesAnotherPackage({ locked, source }: Fetch): boolean {
  const path = source.path
    .replace(/%2f/gi, "/")
    .replace(/%40/g, "@")
    .replace(/%2b/gi, "+")
    .toLowerCase();
  return locked.ecosystem.isOtherArchive(locked, { ...source, path });
}

function namesOf(fetches: Fetch[]): string {
  return listOf(unique(fetches.map(({ locked }) => locked.name)).map(code), 3);
}

function contentOf(fetches: Fetch[]): string {
  return JSON.stringify(fetches.map(({ address, locked }) => [address, locked.hashes]).sort());
}

function flagSources(strangers: Fetch[], path: string, isOnlySource: boolean): Flag[] {
  const [first] = strangers;
  if (!first) return [];
  const sources = unique(strangers.map(({ source }) => keyOf(source)));
  return [
    {
      path,
      line: first.locked.findLine(),
      // A new lockfile with one registry has swapped nothing, and may be a company's own.
      level: isOnlySource && sources.length === 1 ? "warn" : "review",
      message: `Fetches ${namesOf(strangers)} from ${listOf(sources.map(code))}, which neither the manifest nor the old lockfile names. Whoever runs it decides what is installed.`,
      content: contentOf(strangers),
    },
  ];
}

function flagMisnamed(misnamed: Fetch[], path: string): Flag[] {
  const [first, ...others] = misnamed;
  if (!first) return [];
  const more = others.length > 0 ? ` The same goes for ${namesOf(others)}.` : "";
  return [
    {
      path,
      line: first.locked.findLine(),
      message: `The entry for ${code(idOf(first.locked))} downloads ${code(first.address)}, which is another package or version.${more}`,
      content: contentOf(misnamed),
    },
  ];
}

/** A git or local dependency keeps its version from one commit to the next. */
function isPublished({ ecosystem, version, addresses }: LockedPackage): boolean {
  const isInRegistry = (address: string) =>
    ecosystem.privateArchives.some((mark) => address.includes(mark)) ||
    sourceOf(address)?.isPublicRegistry;
  return !version.includes(":") && (addresses.length === 0 || addresses.some(isInRegistry));
}

/** A published version never changes, so neither does its hash. */
function flagHashes(now: LockedPackage[], earlier: LockedPackage[], path: string): Flag[] {
  const algorithmOf = (hash: string) => hash.split(/[-:]/, 1)[0] ?? "";
  const keysOf = (locked: LockedPackage, part = (hash: string) => hash) =>
    locked.hashes.map((hash) => `${idOf(locked)} ${part(hash)}`);
  const oldHashes = new Set(earlier.flatMap((locked) => keysOf(locked)));
  const rehashed = now.filter(
    (locked) => !keysOf(locked).some((key) => oldHashes.has(key)) && isPublished(locked),
  );
  const ids = new Set(rehashed.map(idOf));
  const twins = earlier.filter((locked) => ids.has(idOf(locked)) && isPublished(locked));
  const oldAlgorithms = new Set(twins.flatMap((locked) => keysOf(locked, algorithmOf)));
  const changed = rehashed.filter((locked) =>
    keysOf(locked, algorithmOf).some((key) => oldAlgorithms.has(key)),
  );
  const [first] = changed;
  if (!first) return [];
  return [
    {
      path,
      line: first.findLine(),
      message: `Changes the hash of ${listOf(unique(changed.map(idOf)).map(code), 3)} but not the version. A published version never changes, so this hash is made up or belongs to other code.`,
      content: JSON.stringify(changed.map((locked) => [idOf(locked), locked.hashes]).sort()),
    },
  ];
}
