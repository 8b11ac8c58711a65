import { groupBy } from "../../../core/collections.js";
import { UnreadableError } from "../../../core/errors.js";
import { findIfReadable } from "../../../core/introduced.js";
import { diffLines, type LineDiff } from "../../../core/line-diff.js";
import type { FileEdit, RuleContext } from "../../../core/rule.js";
import { maySkip } from "../../../core/shortcuts.js";
import { parseProgram } from "../../languages/parse.js";
import { oncePerChange } from "../../once-per-change.js";
import { type Anchor, nearestEdit } from "../anchor.js";
import { changedCodeFiles, findMovedAway, readIfReadable } from "../moves.js";
import { isExposed, type Regression, regressionsOf } from "./compare.js";
import { type Exposure, exposuresOf } from "./exposures.js";
import { TRUSTS } from "./weaknesses.js";

export interface IntroducedFlow extends Regression {
  /** A line of the diff: the sink's, or the one that exposed it. */
  anchor: Anchor;
}

const knownFlows = oncePerChange(() => new Map<string, Promise<IntroducedFlow[]>>());

/** The flows that the change to one file opens. Worked out once, for all the rules that report them. */
export async function introducedFlows(
  edit: FileEdit,
  context: RuleContext,
): Promise<IntroducedFlow[]> {
  const own = await remembered(edit.file.path, context, () => compareSides(edit, context));
  if (own.every(({ exposure }) => exposure.trust === "remote")) return own;
  return remembered(`${edit.file.path}\0alone`, context, async () => {
    const told = new Set(
      (await flowsOfImporters(edit, context)).map(({ exposure }) => sinkKeyOf(exposure)),
    );
    return own.filter(
      ({ exposure }) => exposure.trust === "remote" || !told.has(sinkKeyOf(exposure)),
    );
  });
}

function remembered(key: string, context: RuleContext, work: () => Promise<IntroducedFlow[]>) {
  const known = knownFlows(context);
  const flows = known.get(key) ?? work();
  known.set(key, flows);
  return flows;
}

/** A changed file that passes hostile input to this one, perhaps through a barrel, shows the whole flow. */
async function flowsOfImporters(
  { file, after }: FileEdit,
  context: RuleContext,
): Promise<IntroducedFlow[]> {
  // A caller spells a function's name, or for a default export the name of the file or its folder.
  const program = after && (await parseProgram(after));
  const functions = program?.all("function").flatMap((each) => program.nameOf(each) ?? []) ?? [];
  const words = [
    ...functions,
    ...file.path
      .replace(/\.\w+$/, "")
      .split("/")
      .slice(-2),
  ];
  const flows: IntroducedFlow[] = [];
  for (const other of changedCodeFiles(context.change).filter((each) => each !== file)) {
    const sides = await readIfReadable(context, other);
    if (!words.some((word) => sides.after?.text.includes(word))) continue;
    try {
      flows.push(
        ...(await remembered(other.path, context, () =>
          compareSides({ file: other, ...sides }, context),
        )),
      );
    } catch (error) {
      if (!(error instanceof UnreadableError)) throw error;
    }
  }
  return flows;
}

async function compareSides(sides: FileEdit, context: RuleContext): Promise<IntroducedFlow[]> {
  const { roles } = context;
  const edit = roles.isPromoted(sides.file, sides.file) ? { ...sides, before: null } : sides;
  const { file, before, after } = edit;
  if (!after || maySkip(before?.text === after.text)) return [];
  const counts = ({ trust }: Exposure) => trust === "remote" || roles.isOrdinary(file.path);
  const now = (await exposuresOf(after, context, "head")).filter(counts);
  const exposed = now.filter(isExposed);
  if (maySkip(exposed.length === 0)) return [];
  const diff = diffLines(before, after);
  const mayHaveLostDefence = diff.removed.length > 0;
  if (maySkip(!mayHaveLostDefence && !exposed.some(({ isReportable }) => isReportable))) return [];

  const inBase = (document: NonNullable<typeof before>) => exposuresOf(document, context, "base");
  const earlier = await findIfReadable(before, inBase);
  let regressions = regressionsOf(now, earlier);
  const unexplained = regressions
    .filter((each) => !each.earlier)
    .map(({ exposure }) => after.line(ownLineOf(exposure, after.path)));
  if (unexplained.length > 0) {
    const byOwnLine = async (document: NonNullable<typeof before>) =>
      (await inBase(document)).map((exposure) => ({
        exposure,
        line: ownLineOf(exposure, document.path),
      }));
    const moved = await findMovedAway(context, file, unexplained, byOwnLine);
    if (moved.length > 0)
      regressions = regressionsOf(now, [...earlier, ...moved.map(({ exposure }) => exposure)]);
  }
  const anchored = await Promise.all(
    regressions.map(async (each) => ({
      ...each,
      anchor: await anchorOf(each, edit, diff, context),
    })),
  );
  return onePerMatter(
    anchored.flatMap(({ anchor, ...rest }) => (anchor ? { ...rest, anchor } : [])),
  );
}

/** The last line of the flow that is in the file where it starts. */
function ownLineOf({ trace }: Exposure, path: string): number {
  return trace.findLast((step) => step.path === path)?.line ?? 0;
}

/** Null where all that changed is in a helper, whose own check reports it. */
async function anchorOf(
  { exposure, lost }: Regression,
  { before, after }: FileEdit,
  diff: LineDiff,
  context: RuleContext,
): Promise<Anchor | null> {
  const path = after?.path ?? "";
  const isAdded = (line: number) => !diff.toBefore.has(line);
  const sinkLines = Array.from(
    { length: exposure.lastLine - exposure.line + 1 },
    (_, offset) => exposure.line + offset,
  );
  const helper =
    exposure.path === path
      ? null
      : context.change.files.find((file) => file.path === exposure.path);
  const helperSides = helper && (await readIfReadable(context, helper));
  const helperDiff = helperSides && diffLines(helperSides.before, helperSides.after);

  const inSink =
    exposure.path === path
      ? sinkLines.find(isAdded)
      : sinkLines.find((line) => helperDiff?.toBefore.has(line) === false);
  if (inSink !== undefined) return { path: exposure.path, line: inSink, side: "head" };
  const step = exposure.trace.findLast((each) => each.path === path && isAdded(each.line));
  if (step) return { path, line: step.line, side: "head" };
  if (lost && helperDiff && lost.path === helper.base?.path)
    return nearestEdit(lost, helperDiff, exposure.path);
  if (!before) return null;
  const near =
    lost?.path === before.path ? lost.line : (diff.toBefore.get(ownLineOf(exposure, path)) ?? 1);
  return nearestEdit({ path: before.path, line: near }, diff, path);
}

function sinkKeyOf({ weakness, path, line }: Exposure): string {
  return `${weakness} ${path} ${line}`;
}

/** One sink, one lost check, or one unchecked path or key that is used several times, is one matter. */
function onePerMatter(flows: IntroducedFlow[]): IntroducedFlow[] {
  const weight = ({ exposure, lost }: IntroducedFlow) =>
    TRUSTS.indexOf(exposure.trust) * 16 +
    Number(exposure.isReportable) * 8 +
    Number(!exposure.sink.isMinor) * 4 +
    Number(!exposure.isLowConfidence) * 2 +
    Number(lost?.isKnown === true);
  const keys: ((flow: IntroducedFlow) => unknown)[] = [
    ({ exposure }) => sinkKeyOf(exposure),
    ({ exposure, anchor }) => JSON.stringify([exposure.weakness, anchor]),
    (flow) => (flow.lost ? `${flow.lost.path} ${flow.lost.line}` : flow),
    (flow) => {
      const { weakness, sink, sourceLine, sourceLabel } = flow.exposure;
      return ["path", "link", "key"].includes(weakness) || sink.isMinor
        ? `${weakness} ${sourceLine} ${sourceLabel}`
        : flow;
    },
  ];
  return keys.reduce(
    (left, keyOf) =>
      [...groupBy(left, keyOf).values()].map((group) =>
        group.reduce((best, each) => (weight(each) > weight(best) ? each : best)),
      ),
    flows,
  );
}
