import type { RiskKind } from "../../analysis/shell/index.js";
import { sourceKindOf } from "../../analysis/shell/sources/index.js";
import type { Change } from "../../core/change.js";
import { extraItems, groupBy } from "../../core/collections.js";
import type { Document } from "../../core/document.js";
import { UnreadableError } from "../../core/errors.js";
import type { FileRoles } from "../../core/file-roles.js";
import type { Flag } from "../../core/finding.js";
import { findIfReadable, findIntroduced } from "../../core/introduced.js";
import { isAtLeast, rankOf } from "../../core/levels.js";
import { code } from "../../core/prose.js";
import type { FileEdit, FileRule, RuleContext } from "../../core/rule.js";
import { type PlacedRisk, risksIn } from "./placed-risks.js";

const removals = new WeakMap<Change, Promise<PlacedRisk[]>>();

const findRisks = async (document: Document) => (await risksIn(document)).risks;

/** The check of a rule that reports one kind of risk, wherever shell text stands. */
export function reportsRisk(kind: RiskKind): Pick<FileRule, "appliesTo" | "checkFile"> {
  return { appliesTo: holdsShell, checkFile: (edit, context) => check(kind, edit, context) };
}

/** An action among fixtures never runs, and is often broken on purpose. */
function holdsShell(path: string, roles: FileRoles): boolean {
  const place = sourceKindOf(path)?.place;
  return place !== undefined && !(place === "workflow" && roles.is(path, "fixture"));
}

async function check(kind: RiskKind, edit: FileEdit, context: RuleContext): Promise<Flag[]> {
  const { after } = edit;
  if (!after) return [];
  const { risks, syntaxError } = await risksIn(after);
  if (syntaxError && after.text !== edit.before?.text) {
    // What did parse is still judged.
    await context.attempt(after.path, () => {
      throw new UnreadableError(after.path, `It is not valid shell: ${syntaxError}.`);
    });
  }
  if (!risks.some((risk) => risk.kind === kind)) return [];

  const introduced = (await findIntroduced(edit, findRisks)).filter((risk) => risk.kind === kind);
  if (introduced.length === 0) return [];
  const removed = await removedRisks(context);
  const isMovedOrMilder = ({ identity, level }: PlacedRisk) =>
    removed.some((old) => old.identity === identity && isAtLeast(old.level, level));
  const added = introduced.filter((risk) => !isMovedOrMilder(risk));
  return [...groupBy(added, ({ line }) => line).values()].map((forms) => flag(forms, after.path));
}

/** What the change took out, in any file. A command may have moved from a step into a script. */
function removedRisks(context: RuleContext): Promise<PlacedRisk[]> {
  const removedFrom = async (file: Change["files"][number]) => {
    // A file that cannot be read is listed where it is checked.
    const sides = await context.readSides(file).catch(() => null);
    const earlier = await findIfReadable(sides?.before ?? null, findRisks);
    if (earlier.length === 0) return [];
    const now = await findIfReadable(sides?.after ?? null, findRisks);
    return extraItems(earlier, now, ({ content }) => content);
  };
  const { change } = context;
  const removed =
    removals.get(change) ??
    Promise.all(
      change.files
        .filter(({ base }) => base && holdsShell(base.path, context.roles))
        .map(removedFrom),
    ).then((lists) => lists.flat());
  removals.set(change, removed);
  return removed;
}

/** One line can run in several forms, as in a loop. The worst is told, and all are bound. */
function flag(forms: [PlacedRisk, ...PlacedRisk[]], path: string): Flag {
  const [risk] = forms.sort((first, second) => rankOf(second.level) - rankOf(first.level));
  const { line, level, command, effect, safer, advisories, steps } = risk;
  return {
    path,
    line,
    level,
    message: `A new command ${effect}. It runs as ${code(command)}.`,
    fix: safer,
    content: forms.map((form) => form.command).join("\n"),
    advisories,
    trace: steps.map((step) => ({ path, line: step.line, note: `Runs ${code(step.command)}.` })),
  };
}
