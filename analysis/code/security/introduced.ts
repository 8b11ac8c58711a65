/**
 * The flows that a change opens. Those of the head that involve a changed file are paired with
 * those of the base, and what is new or less protected is kept. Hostile input is followed across
 * the project, and all other sources within their file.
 */
import { groupBy } from "../../../core/collections.js";
import type { Document } from "../../../core/document.js";
import { findIfReadable } from "../../../core/introduced.js";
import { diffLines } from "../../../core/line-diff.js";
import type { FileEdit, RuleContext } from "../../../core/rule.js";
import { maySkip } from "../../../core/shortcuts.js";
import { parseProgram } from "../../languages/parse.js";
import { oncePerChange } from "../../once-per-change.js";
import type { Anchor } from "../anchor.js";
import { findMovedAway, readIfReadable } from "../moves.js";
import { isExposed, type Regression, regressionsOf } from "./compare.js";
import { editedLines, weakenedLines } from "./edits.js";
import { type Exposure, exposuresOf } from "./exposures.js";
import { anchorOf, diffsOf, type FileDiff, isAdded } from "./placement.js";
import { projectFlowsOf, type Start } from "./project-flows.js";
import { TRUSTS } from "./weaknesses.js";

export interface IntroducedFlow extends Regression {
  /** A line of the diff: the sink's, or the one that exposed it. */
  anchor: Anchor;
  /** Flows to the same sink that matter as much, and could have been reported in its place. */
  equals?: IntroducedFlow[];
}

const MOST_EQUALS = 10;
const PAST_LIMIT = "Data was followed only part of the way into other files.";

const knownFlows = oncePerChange(() => new Map<string, Promise<IntroducedFlow[]>>());
const reportedPlaces = oncePerChange(() => new Set<string>());

/** Worked out once for each file, for all the rules that report flows. */
export function introducedFlows(edit: FileEdit, context: RuleContext): Promise<IntroducedFlow[]> {
  const known = knownFlows(context);
  const flows =
    known.get(edit.file.path) ??
    compareSides(edit, context).then((all) => unreported(all, context));
  known.set(edit.file.path, flows);
  return flows;
}

/** A flow through several changed files is found from each of them, and reported from the first. */
function unreported(flows: IntroducedFlow[], context: RuleContext): IntroducedFlow[] {
  const reported = reportedPlaces(context);
  return flows.filter(({ exposure, anchor }) => {
    const key = JSON.stringify([
      exposure.weakness,
      exposure.trust,
      anchor.path,
      anchor.line,
      anchor.side,
    ]);
    return !reported.has(key) && reported.add(key);
  });
}

async function compareSides(sides: FileEdit, context: RuleContext): Promise<IntroducedFlow[]> {
  const { file, after } = sides;
  const before = context.roles.isPromoted(file, file) ? null : sides.before;
  if (!after || maySkip(before?.text === after.text)) return [];
  const own = { ...diffLines(before, after), path: after.path, basePath: before?.path ?? null };
  const all = await exposuresOnHead({ file, before, after }, own, context);
  const pathsOf = ({ trace }: Exposure) => trace.map(({ path }) => path);
  const diffs = await diffsOf(own, all.flatMap(pathsOf), context);

  // A flow that starts in new code of another file is that file's to judge.
  const isOfOtherFile = ({ sourcePath, trace }: Exposure) =>
    sourcePath !== own.path &&
    trace.some((step) => step.path === sourcePath && isAdded(diffs, step));
  const theirs = new Set(
    all
      .filter((each) => isOfOtherFile(each) && isExposed(each) && each.isReportable)
      .map(sinkKeyOf),
  );
  const now = all.filter((each) => !isOfOtherFile(each));
  const exposed = now.filter(isExposed);
  const mayHaveLostDefence =
    own.removed.length > 0 || exposed.some((each) => new Set(pathsOf(each)).size > 1);
  if (maySkip(!exposed.some(({ isReportable }) => isReportable || mayHaveLostDefence))) return [];

  const earlier = await exposuresOnBase(before, exposed, own, diffs, context);
  let regressions = regressionsOf(now, earlier);
  const unexplained = regressions
    .filter((each) => !each.earlier)
    .map(({ exposure }) => after.line(ownLineOf(exposure, after.path)));
  if (unexplained.length > 0) {
    const moved = await findMovedAway(context, file, unexplained, (document) =>
      exposuresTakenFrom(document, context),
    );
    if (moved.length > 0)
      regressions = regressionsOf(now, [...earlier, ...moved.map(({ exposure }) => exposure)]);
  }
  const lostIn = regressions.flatMap(({ lost }) => lost?.path ?? []);
  const allDiffs = new Map([...diffs, ...(await diffsOf(own, lostIn, context))]);
  return onePerMatter(
    regressions.flatMap((each) => {
      const anchor = anchorOf(each, own, allDiffs);
      const isToldBetter = each.exposure.trust !== "remote" && theirs.has(sinkKeyOf(each.exposure));
      return anchor && !isToldBetter ? { ...each, anchor } : [];
    }),
  );
}

async function exposuresOnHead(
  { file, before, after }: FileEdit & { after: Document },
  diff: FileDiff,
  context: RuleContext,
): Promise<Exposure[]> {
  const program = await parseProgram(after);
  if (!program) return [];
  const isOrdinary = context.roles.isOrdinary(file.path);
  const isKept = (line: number) => diff.toBefore.has(line);
  const upwards = isOrdinary
    ? { isKept, weakened: await weakenedLines(program, before, diff) }
    : null;
  const lines = editedLines(program, diff);
  const { exposures, limit } = await follow(
    { document: after, side: "head", lines, upwards },
    context,
  );
  if (limit !== null) {
    const reason = `${PAST_LIMIT} ${limit}`;
    context.leaveUnchecked({
      path: file.path,
      kind: "data flow past a limit",
      lacks: ["code"],
      reason,
    });
  }
  const isInTest = ({ path, line }: Exposure) =>
    !isOrdinary || context.roles.isInlineTest(path, line);
  return exposures.filter((each) => each.trust === "remote" || !isInTest(each));
}

/** The base is followed from where the head's flows start, which needs no search for callers. */
function exposuresOnBase(
  before: Document | null,
  exposed: Exposure[],
  own: FileDiff,
  diffs: ReadonlyMap<string, FileDiff>,
  context: RuleContext,
): Promise<Exposure[]> {
  const elsewhere = exposed.flatMap(({ sourcePath, sourceLine }) => {
    const diff = diffs.get(sourcePath);
    if (!diff) return { path: sourcePath, line: sourceLine };
    const line = diff.toBefore.get(sourceLine);
    return diff === own || !diff.basePath || !line ? [] : { path: diff.basePath, line };
  });
  const kept = exposed.flatMap(({ trace }) =>
    trace.flatMap(({ path, line }) => (path === own.path ? (own.toBefore.get(line) ?? []) : [])),
  );
  const lines = [...own.removed, ...kept];
  const [other] = elsewhere;
  const from = async (document: Document, linesInIt: number[]) =>
    (await follow({ document, side: "base", lines: linesInIt, elsewhere, upwards: null }, context))
      .exposures;
  if (before || !other) return findIfReadable(before, (document) => from(document, lines));
  // The file is new, but what calls it may have reached the same sink in another.
  return context
    .read("base", other.path)
    .then((caller) =>
      findIfReadable(caller, async (document) =>
        (await from(document, [])).filter(({ trust }) => trust === "remote"),
      ),
    );
}

/** The flows of another changed file on the base, each with its last line in that file. */
async function exposuresTakenFrom(document: Document, context: RuleContext) {
  const file = context.change.files.find(({ base }) => base?.path === document.path);
  const sides = file && (await readIfReadable(context, file));
  const lines = sides ? diffLines(sides.before, sides.after).removed : [];
  const { exposures } = await follow({ document, side: "base", lines, upwards: null }, context);
  return exposures.map((exposure) => ({ exposure, line: ownLineOf(exposure, document.path) }));
}

async function follow(start: Start, context: RuleContext) {
  const found = await projectFlowsOf(start, context);
  if (!found) return { exposures: [], limit: null };
  return { exposures: [found.remote, found.others].flatMap(exposuresOf), limit: found.limit };
}

/** The last line of the flow that is in this file. */
function ownLineOf({ trace }: Exposure, path: string): number {
  return trace.findLast((step) => step.path === path)?.line ?? 0;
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
      const { weakness, sink, path, functionName, sourcePath, sourceLine, sourceLabel } =
        flow.exposure;
      // Helpers in other files are fixed one by one.
      const helper = path === sourcePath || sink.isMinor ? "" : `${path} ${functionName}`;
      return ["path", "link", "key"].includes(weakness) || sink.isMinor
        ? `${weakness} ${sourcePath} ${sourceLine} ${sourceLabel} ${helper}`
        : flow;
    },
  ];
  const reported = keys.reduce(
    (left, keyOf) =>
      [...groupBy(left, keyOf).values()].map((group) =>
        group.reduce((best, each) => (weight(each) > weight(best) ? each : best)),
      ),
    flows,
  );
  const bySink = groupBy(flows, ({ exposure }) => sinkKeyOf(exposure));
  return reported.map((flow) => {
    const sharing = bySink.get(sinkKeyOf(flow.exposure)) ?? [];
    const equals = sharing.filter(
      (other) =>
        other !== flow &&
        weight(other) === weight(flow) &&
        other.exposure.sinkText === flow.exposure.sinkText,
    );
    return { ...flow, equals: equals.slice(0, MOST_EQUALS) };
  });
}
