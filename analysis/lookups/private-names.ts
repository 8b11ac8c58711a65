/**
 * Asking a public service about a name discloses it. This finds the names that may be private:
 * those that the base routes to another registry, and those that the repository defines itself.
 */
import type { Side } from "../../core/change.js";
import type { Document } from "../../core/document.js";
import { LookupError } from "../../core/lookups.js";
import { UnreadableError } from "../../core/errors.js";
import type { RuleContext } from "../../core/rule.js";
import { matchesWritten } from "../../core/written-glob.js";
import { sourceOf } from "../ecosystems/addresses.js";
import type { Ecosystem } from "../ecosystems/ecosystem.js";
import { readLockedPackages } from "../ecosystems/lockfiles.js";
import type { PublicRegistry } from "../ecosystems/public-registry.js";
import type { Setting } from "../ecosystems/setting-formats.js";
import { readSettings } from "../ecosystems/settings.js";
import { settingsInWorkflow } from "../ecosystems/workflow-settings.js";
import { isWorkflowOrAction } from "../workflow/files.js";
import type { Format } from "../ecosystems/formats.js";
import type { Move } from "./moves.js";

const MOST_FILES = 500;

/** These addresses say nothing of where packages come from. */
const NO_SOURCE = /publish|(?:^|[.]|http|https)proxy$/;

/** A scope, vendor, group or account, in which only its owner can publish. Else the whole name. */
const OWNER = /^(?:[^/.]+\.[^/]+\/[^/]+|[^/:]+)/;
const ownerOf = (name: string) => OWNER.exec(name)?.[0] ?? name;

/** Rejects with a `LookupError` if it cannot tell, so that nothing is sent. */
export async function privacyTestFor(
  ecosystem: Ecosystem,
  context: RuleContext,
): Promise<(move: Move) => boolean> {
  const registry = await ecosystem.publicRegistry();
  const isIn = (formats: Format<unknown>[]) => (path: string) =>
    formats.some(({ matches }) => matches(path));
  const defined = async (manifest: Document) => registry.definedBy(manifest);
  const [ownBefore, ownAfter, inFiles, inWorkflows, locked] = await Promise.all([
    readAll(context, "base", isIn(ecosystem.manifests), defined),
    readAll(context, "head", isIn(ecosystem.manifests), defined),
    readAll(context, "base", isIn(ecosystem.settingsFiles), readSettings),
    readAll(context, "base", isWorkflowOrAction, settingsInWorkflow),
    readAll(context, "base", isIn(ecosystem.lockfiles), readLockedPackages),
  ]);

  const isOtherHost = (address: string) => !registry.hosts.includes(sourceOf(address)?.name ?? "");
  const settings = [...inFiles, ...inWorkflows];
  const routes = settings.filter((setting) => namesOtherRegistry(setting, ecosystem, registry));
  const isListed = matchesWritten(
    settings
      .filter(({ name }) => registry.privateLists.includes(name))
      .flatMap(({ value }) => value.match(/[^\s,]+/g) ?? [])
      .flatMap((glob) => [glob, `${glob}/**`]),
  );
  // A registry that only developers' own settings name still shows in the lockfile.
  const fetchedElsewhere = locked.filter(({ addresses }) => addresses.some(isOtherHost));
  const owners = new Set([...ownBefore, ...fetchedElsewhere.map(({ name }) => name)].map(ownerOf));
  const members = new Set(ownAfter);

  return ({ name, isElsewhere, addresses }) =>
    isElsewhere ||
    addresses.some(isOtherHost) ||
    !registry.names.test(name) ||
    members.has(name) ||
    owners.has(ownerOf(name)) ||
    isListed(name) ||
    routes.some((setting) => registry.isRoutedBy(setting, name));
}

function namesOtherRegistry(
  { name, value }: Setting,
  { settings }: Ecosystem,
  { hosts }: PublicRegistry,
): boolean {
  if (NO_SOURCE.test(name) || !settings.addresses.some((pattern) => name.match(pattern)))
    return false;
  return value.split(/[\s,|]+/).some((address) => {
    const source = sourceOf(address);
    // An address from a variable may be any.
    return source ? !hosts.includes(source.name) : address.includes("$");
  });
}

async function readAll<Item>(
  context: RuleContext,
  side: Side,
  isWanted: (path: string) => boolean,
  read: (document: Document) => Promise<Item[]>,
): Promise<Item[]> {
  const { entries } = await context.listTree(side);
  const paths = entries
    .map(({ path }) => path)
    .filter((path) => isWanted(path) && !context.roles.is(path, "fixture", "vendored"));
  if (paths.length > MOST_FILES)
    throw new LookupError(`Over ${MOST_FILES} files could say that a name is private.`);
  const reads = paths.map(async (path) => {
    const document = await context.read(side, path);
    return document ? read(document) : [];
  });
  try {
    return (await Promise.all(reads)).flat();
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    throw new LookupError("A file that could say that a name is private was not read.");
  }
}
