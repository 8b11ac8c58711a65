import { ADAPTERS } from "../analysis/agents/adapters/index.js";
import { capabilitiesOf } from "../analysis/agents/capabilities.js";
import { Checkout } from "../analysis/agents/checkout.js";
import { loadConfigs } from "../analysis/agents/config-changes.js";
import type { AuditResult } from "../core/audit.js";
import { type Change, changedFile, emptyChange } from "../core/change.js";
import { reviewChange } from "../core/engine/review.js";
import { FileStore } from "../core/file-store.js";
import { loadPolicy, readPolicyFile } from "../core/policy/load.js";
import { code } from "../core/prose.js";
import type { Unread } from "../core/result.js";
import type { Tree } from "../core/source.js";
import { buildTask } from "../core/task/task.js";
import { findCheckoutRoot, listIgnored } from "../git/checkout-root.js";
import { listLinksNotFollowed } from "../git/links.js";
import { withNamesSpelledOut } from "../git/names.js";
import { resolveCommit } from "../git/refs.js";
import { Repository } from "../git/repository.js";
import { GitSource } from "../git/source.js";
import { withWorktree } from "../git/worktree.js";
import { auditRules, auditRuleset, isRemitHook } from "./audit-rules.js";
import { masked } from "./masked.js";
import { type NamedText, policyFileOf } from "./overrides.js";
import { today } from "./today.js";

export interface AuditRequest {
  repo: string;
  /** The default is the working tree, with what is not committed yet. */
  ref?: string;
  organisation?: NamedText;
}

/** Reviews a whole checkout's agent files as if one change had added them all. */
export async function audit({ repo, ref, organisation }: AuditRequest): Promise<AuditResult> {
  if (ref !== undefined) {
    const repository = await Repository.open(repo);
    return auditCommit(repository, await resolveCommit(repository, ref, "--ref"), organisation);
  }
  const root = await findCheckoutRoot(repo);
  const result = await withWorktree(root, async ({ repository, commit, gaps }) =>
    auditCommit(
      repository,
      commit ?? (await resolveCommit(repository, "HEAD", "HEAD")),
      organisation,
      gaps,
    ),
  );
  const settings = ADAPTERS.flatMap(({ files }) => files).filter(
    (path) => !/[*{]|^\.env$/.test(path),
  );
  const ignored = (await listIgnored(root, settings)).map(
    (path) => `${code(path)} was not audited, since git ignores it.`,
  );
  return { ...result, notices: [...result.notices, ...ignored] };
}

async function auditCommit(
  repository: Repository,
  commit: string,
  organisation: NamedText | undefined,
  gaps: Unread[] = [],
): Promise<AuditResult> {
  const read = () => readAndAudit(repository, commit, organisation, gaps);
  return withNamesSpelledOut(await repository.objects.keptOpen(read));
}

async function readAndAudit(
  repository: Repository,
  commit: string,
  organisation: NamedText | undefined,
  gaps: Unread[],
): Promise<AuditResult> {
  const source = new GitSource(repository);
  const store = new FileStore(source);
  const [tree, emptyTree, policyFile] = await Promise.all([
    source.listTree(commit),
    repository.text(["hash-object", "-t", "tree", "--stdin"]),
    readPolicyFile(store, commit),
  ]);
  const configs = await loadConfigs(new Checkout(tree, (path) => store.read({ commit, path })));
  const rules = auditRules(configs.flatMap(({ grants }) => grants));
  const whole = addingAll(tree, emptyTree.trim(), commit);
  const links = await listLinksNotFollowed(repository, commit, whole.files);
  const change = { ...whole, gaps: [...gaps, ...links] };
  const policy = loadPolicy([policyFileOf({ policy: organisation }) ?? null, policyFile]);

  const { schema, version, verdict, complete, unread, findings, waived, notices } =
    await reviewChange(
      { change, store, policy, task: buildTask(change) },
      { ruleset: auditRuleset(rules), today: today(), isUnattended: false },
    );
  // The repository chooses the names in these, and the review's masking does not reach them.
  const agents = masked(capabilitiesOf(configs, isRemitHook));
  return { schema, version, verdict, complete, unread, agents, findings, waived, notices };
}

function addingAll({ entries }: Tree, emptyTree: string, head: string): Change {
  return {
    ...emptyChange(emptyTree, head),
    files: entries.map((entry) => changedFile(null, entry)),
  };
}
