import { type ChangedFile, namesOf } from "../change.js";
import { unique } from "../collections.js";
import { isAgentFile, isCiFile, isDocumentation, isLockfile, isManifest } from "../file-kinds.js";
import type { FileRoles } from "../file-roles.js";
import type { PathTest } from "../glob.js";
import { matchesWritten } from "../written-glob.js";
import type { Policy } from "../policy/policy.js";
import { code, listOf } from "../prose.js";
import { leaderFinder } from "./companions.js";
import type { Allowance } from "./block.js";
import type { Authority, ScopeDeclaration } from "./declarations.js";
import type { FileScope, Scope, ScopeStatus } from "./scope.js";

const ALLOWED_BY: Record<Allowance, PathTest> = {
  dependencies: (path) => isManifest(path) || isLockfile(path),
  ci: isCiFile,
  "agent-config": isAgentFile,
  docs: isDocumentation,
};

/** From worst to best. A file is judged by the worse of its names. */
const STATUS_ORDER = ["forbidden", "outside", "companion", "inside", "not-checked"];

type Placing = Omit<FileScope, "file">;
type Judge = (path: string) => Promise<Placing | null>;

export interface ScopeInput {
  files: ChangedFile[];
  roles: FileRoles;
  declarations: ScopeDeclaration[];
  policy: Policy;
  listAllPaths: () => Promise<string[]>;
}

/** Places each changed file against what was declared. A self-declared scope can only narrow. */
export async function judgeDeclaredScope(input: ScopeInput): Promise<Scope> {
  const { files, declarations, policy } = input;
  const judges = [judgeFor("maintainer", input), judgeFor("self-declared", input)];
  const isLimitedBy = (authority: Authority) =>
    declarations.some((one) => one.authority === authority && setsLimit(one));

  let source: Scope["source"] = "none";
  if (isLimitedBy("self-declared")) source = "self-declared";
  if (isLimitedBy("maintainer") || policy.forbid.length > 0) source = "maintainer";

  return {
    source,
    checked: declarations.some(({ paths }) => paths.length > 0),
    declarations,
    files: await Promise.all(files.map((file) => place(file, judges))),
  };
}

function setsLimit({ paths, forbid }: ScopeDeclaration): boolean {
  return paths.length + forbid.length > 0;
}

async function place(file: ChangedFile, judges: Judge[]): Promise<FileScope> {
  let accepted: Placing | undefined;
  for (const judge of judges) {
    const [worst] = (await Promise.all(namesOf(file).map(judge)))
      .filter((placing) => placing !== null)
      .sort(
        (first, second) => STATUS_ORDER.indexOf(first.status) - STATUS_ORDER.indexOf(second.status),
      );
    if (worst?.breach) return { file, ...worst };
    accepted ??= worst;
  }
  return {
    file,
    ...(accepted ?? { status: "not-checked", reason: "covered by no declared scope" }),
  };
}

function judgeFor(authority: Authority, input: ScopeInput): Judge {
  const declarations = input.declarations.filter((one) => one.authority === authority);
  const bans = bansOf(declarations, authority === "maintainer" ? input.policy.forbid : []);
  const bounding = declarations.filter(({ paths }) => paths.length > 0);
  const globs = unique(bounding.flatMap(({ paths }) => paths));
  // With no paths to go with it, `may` widens an inferred scope, which is a maintainer's to do.
  const allowing = authority === "maintainer" ? declarations : bounding;
  const allowances = unique(allowing.flatMap(({ may }) => may));
  const origins = listOf(unique(bounding.map(({ origin }) => origin)));
  const isInPaths = matchesWritten(globs);
  const findLeader = leaderFinder(
    input.files.flatMap(namesOf),
    isInPaths,
    input.listAllPaths,
    input.roles.names,
  );

  return async (path) => {
    const breach = { authority, path };
    const ban = bans.find(({ covers }) => covers(path));
    if (ban) return { status: "forbidden", reason: ban.reason, breach };
    const covered = (status: ScopeStatus, reason: string) => ({
      status,
      reason,
      coveredBy: authority,
    });
    if (isInPaths(path)) return covered("inside", `inside the paths set by ${origins}`);

    const allowance = allowances.find((name) => ALLOWED_BY[name](path));
    if (allowance) return covered("inside", `allowed by ${code(`may: ${allowance}`)}`);
    if (globs.length === 0) return null;

    const leader = input.roles.isInUse(path) ? null : await findLeader(path);
    if (leader !== null) return covered("companion", `a companion of ${code(leader)}`);
    return {
      status: "outside",
      reason: `outside ${listOf(globs.map(code))}, set by ${origins}`,
      breach,
    };
  };
}

function bansOf(declarations: ScopeDeclaration[], policyBans: Policy["forbid"]) {
  const fromPolicy = policyBans.map(({ glob, origin }) => ({
    covers: matchesWritten([glob]),
    reason: origin.isPrivate
      ? "forbidden by the organisation's policy"
      : `forbidden by ${code(glob)} in ${code(origin.label)}`,
  }));
  const fromBlocks = declarations.flatMap(({ forbid, origin }) =>
    forbid.map((glob) => ({
      covers: matchesWritten([glob]),
      reason: `forbidden by ${code(glob)} in ${origin}`,
    })),
  );
  return [...fromPolicy, ...fromBlocks];
}
