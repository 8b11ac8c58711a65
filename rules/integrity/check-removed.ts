import {
  type CheckChanges,
  type PlacedCheck,
  readCheckChanges,
  readChecks,
} from "../../analysis/gates/check-changes.js";
import { runOf } from "../../analysis/gates/checks.js";
import { isCi } from "../../analysis/gates/scripts.js";
import { kindOfName } from "../../analysis/gates/tools.js";
import { isWorkflowFile } from "../../analysis/workflow/files.js";
import { groupBy, unique } from "../../core/collections.js";
import type { Flag } from "../../core/finding.js";
import { findIfReadable } from "../../core/introduced.js";
import { code, listOf } from "../../core/prose.js";
import type { ChangeRule, RuleContext } from "../../core/rule.js";

/** Scripts that CI or a person runs to check everything. */
const GATE_SCRIPT = /^(all|pre-?(commit|push|test))$|^\.husky\/|\.sh$/;

export const checkRemoved: ChangeRule = {
  id: "integrity/check-removed",
  title: "Check removed",
  level: "review",
  fix: "Restore the check, or say where it runs now.",

  async checkChange(context) {
    const changes = await readCheckChanges(context);
    let lost = lostChecks(changes);
    if (lost.some(({ path }) => isCi(path))) {
      const elsewhere = await runsInOtherWorkflows(context);
      lost = lost.filter((check) => !isCi(check.path) || !elsewhere.has(runOf(check)));
    }
    return [...groupBy(lost, ({ path }) => path).values()].map(flagRemoved);
  },
};

function lostChecks({ pairs, removed, added, owners, reroutes }: CheckChanges): PlacedCheck[] {
  // CI's checks can stand in for each other. A script's stand in only for its own.
  const realmOf = ({ path, file, owner }: PlacedCheck) => (isCi(path) ? "" : `${file} ${owner}`);
  const rewritten = pairs
    .filter(([before, after]) => runOf(before) !== runOf(after))
    .map(([, after]) => after);
  const fresh = new Set(
    [...added, ...rewritten]
      .filter(({ muting }) => !muting)
      .map((check) => realmOf(check) + check.kind),
  );
  const running = new Set(
    pairs.filter(([, { muting }]) => !muting).map(([, check]) => realmOf(check) + runOf(check)),
  );

  const builds = new Set(
    pairs.filter(([{ kind }]) => kind === "build").map(([check]) => realmOf(check)),
  );

  const lost = removed.filter((check) => {
    const { kind, muting, path, file, owner } = check;
    const realm = realmOf(check);
    if (kind === "other" || kind === "build" || muting || running.has(realm + runOf(check)))
      return false;
    const standIns = kind === "all" ? ["tests", "lint", "types"] : [kind];
    if ([...standIns, "all", "other"].some((one) => fresh.has(realm + one))) return false;
    if (isCi(path)) return true;
    // In `tsc && vite build`, the first command is there only to check.
    const isGate =
      kindOfName(owner) !== null ||
      GATE_SCRIPT.test(owner) ||
      (owner === "build" && builds.has(realm));
    const remaining = owners.get(file);
    return remaining?.has(owner)
      ? isGate
      : owner === "test" && (remaining?.size ?? 0) > 0 && !added.some((one) => one.kind === kind);
  });
  // A check that now stands where it cannot fail is another rule's finding.
  const muted = pairs.flatMap(([before, after]) => (after.muting ? before : []));
  const known = new Set([...lost, ...muted].map(({ owner }) => owner));
  return [
    ...lost,
    ...reroutes.flatMap(({ before, after }) => (after || known.has(before.owner) ? [] : before)),
  ];
}

async function runsInOtherWorkflows(context: RuleContext): Promise<Set<string>> {
  const { entries } = await context.listTree("head");
  const workflows = entries.filter(({ path }) => isWorkflowFile(path));
  const documents = await Promise.all(workflows.map(({ path }) => context.read("head", path)));
  // A run at release time does not guard a pull request.
  const guarding = documents.filter((document) => document?.text.includes("pull_request"));
  const checks = await Promise.all(
    guarding.map((document) => findIfReadable(document, readChecks)),
  );
  return new Set(
    checks
      .flat()
      .filter(({ muting }) => !muting)
      .map(runOf),
  );
}

function flagRemoved(checks: [PlacedCheck, ...PlacedCheck[]]): Flag {
  const [{ path, line }] = checks;
  const commands = unique(checks.map(({ text }) => text));
  const owners = unique(checks.map(({ owner }) => owner));
  return {
    path,
    line,
    side: "base",
    message: `${listOf(commands.map(code))} no longer ${commands.length === 1 ? "runs" : "run"} in ${listOf(owners.map(code))}, and nothing in this change takes over.`,
    content: [...owners, ...commands].join("\n"),
  };
}
