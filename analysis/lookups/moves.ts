import { posix } from "node:path";
import { groupBy, unique } from "../../core/collections.js";
import { findIfReadable } from "../../core/introduced.js";
import type { RuleContext } from "../../core/rule.js";
import type { Ecosystem } from "../ecosystems/ecosystem.js";
import { locksPackages, readLockedPackages } from "../ecosystems/lockfiles.js";
import { declaresDependencies, readDependencies } from "../ecosystems/manifests.js";
import type { Dependency, LockedPackage } from "../ecosystems/model.js";
import { isUnder } from "../project/paths.js";
import { analyseEdits } from "../read-edits.js";

/** What one side of the change says of a package. */
export interface Request {
  /** Null where only a lockfile has it. */
  range: string | null;
  locked: string[];
}

/** A package that the change adds, or moves to another version. */
export interface Move {
  ecosystem: Ecosystem;
  name: string;
  spelling?: string;
  path: string;
  findLine: () => number | null;
  /** The project itself asks for it, and it is not just brought along by another. */
  isDirect: boolean;
  /** Its own entry names another registry. */
  isElsewhere: boolean;
  /** Where lockfiles say that it is fetched from. */
  addresses: string[];
  before: Request | null;
  after: Request;
}

interface Edit<Entry> {
  path: string;
  before: Entry[];
  after: Entry[];
}

const keyOf = ({ ecosystem, name }: Pick<Move, "ecosystem" | "name">) => `${ecosystem.id} ${name}`;
const versionsOf = (locked: LockedPackage[] = []) => unique(locked.map(({ version }) => version));

export async function findMoves(context: RuleContext): Promise<Move[]> {
  const [manifests, lockfiles] = await Promise.all([
    readEdits(context, declaresDependencies, readDependencies),
    readEdits(context, locksPackages, readLockedPackages),
  ]);
  const locks = lockfiles.map(({ path, before, after }) => ({
    path,
    before: groupBy(before, keyOf),
    after: groupBy(after, keyOf),
  }));

  // A dependency that goes from one manifest to another is not new.
  const earlier = groupBy(
    manifests.flatMap(({ before }) => before),
    keyOf,
  );
  const declared = manifests.flatMap(({ path, after }) =>
    after.flatMap((dependency): Move[] => {
      const key = keyOf(dependency);
      const old = earlier.get(key);
      if (dependency.origin !== "registry" || old?.some(isSameRequest(dependency))) return [];
      const lock = locks.find(
        (one) => isUnder(path, posix.dirname(one.path)) && one.after.has(key),
      );
      const [wasLocked, locked] = [lock?.before.get(key), lock?.after.get(key)];
      return [
        {
          ecosystem: dependency.ecosystem,
          name: dependency.name,
          spelling: dependency.spelling,
          path,
          findLine: () => dependency.line,
          isDirect: dependency.role !== "indirect",
          isElsewhere: dependency.registry !== undefined,
          addresses: locked?.flatMap(({ addresses }) => addresses) ?? [],
          before: old ? { range: old[0].range, locked: versionsOf(wasLocked) } : null,
          after: { range: dependency.range, locked: versionsOf(locked) },
        },
      ];
    }),
  );

  const locked = locks.flatMap(({ path, before, after }) =>
    [...after].flatMap(([key, entries]) => movesInLockfile(path, before.get(key), entries)),
  );
  return [...declared, ...locked];
}

function movesInLockfile(
  path: string,
  before: LockedPackage[] | undefined,
  after: LockedPackage[],
): Move[] {
  const old = versionsOf(before);
  return after
    .filter(({ version }) => /^v?\d[\w.+-]*$/.test(version) && !old.includes(version))
    .map(({ ecosystem, name, spelling, version, addresses, findLine }) => ({
      ecosystem,
      name,
      spelling,
      path,
      findLine,
      isDirect: false,
      isElsewhere: false,
      addresses,
      before: before ? { range: null, locked: old } : null,
      after: { range: null, locked: [version] },
    }));
}

const isSameRequest = (now: Dependency) => (old: Dependency) =>
  old.origin === now.origin && old.range === now.range;

function readEdits<Entry>(
  context: RuleContext,
  isWanted: (path: string) => boolean,
  read: Parameters<typeof findIfReadable<Entry>>[1],
): Promise<Edit<Entry>[]> {
  const files = context.change.files.filter(
    ({ path }) => isWanted(path) && !context.roles.is(path, "fixture"),
  );
  return analyseEdits(context, files, async ({ file, before, after }) => ({
    path: file.path,
    before: await findIfReadable(before, read),
    after: after ? await read(after) : [],
  }));
}
