import { extraItems, groupBy } from "../../core/collections.js";
import { oncePerChange } from "../once-per-change.js";
import { readTestChanges, type TestFileEdit } from "./changes.js";
import {
  allWordsOf,
  type Assertion,
  type Block,
  canFail,
  isDisabled,
  PRECISIONS,
} from "./model.js";

/** An assertion that checks less than the one that it replaces. */
export interface Downgrade {
  kind: "muted" | "trivial" | "loosened" | "bound" | "server-error";
  before: Assertion;
  after: Assertion;
}

/** How the assertions of one test differ. None is in more than one list. */
export interface AssertionChange {
  edit: TestFileEdit;
  former: Block;
  test: Block;
  downgrades: Downgrade[];
  removed: Assertion[];
  added: Assertion[];
}

export const readAssertionChanges = oncePerChange(async (context): Promise<AssertionChange[]> => {
  const { edits, formerOf } = await readTestChanges(context);
  return edits.flatMap((edit) =>
    edit.after.flatMap((test) => {
      const former = formerOf.get(test);
      if (!former || isDisabled(former) || isDisabled(test)) return [];
      // The same text checks less once `expect` itself is replaced.
      const hasStub = test.assertions.some(({ mutedBy }) => mutedBy === "stub");
      if (former.body === test.body && !hasStub) return [];
      return [{ edit, former, test, ...compare(former.assertions, test.assertions) }];
    }),
  );
});

/** Past this many new assertions about one value, only those with the same subject are compared. */
const MOST_NEIGHBOURS = 100;

const SUCCESS = /^(HTTP_)?20\d(_|$)|^(Status)?(OK|Created|CREATED)$/;
const SERVER_ERROR = /^(HTTP_)?50\d(_|$)|internal_?server_?error/i;

const contentOf = ({ content }: Assertion) => content;
const rankOf = ({ precision }: Assertion) => PRECISIONS.indexOf(precision ?? "exact");

/** One exact assertion that is spelled out as several is no loss. */
function weightOf(assertions: Assertion[]): number {
  return assertions.reduce((sum, assertion) => sum + rankOf(assertion) ** 2, 0);
}

function compare(earlier: Assertion[], now: Assertion[]) {
  const live = { before: earlier.filter(canFail), after: now.filter(canFail) };
  const removed = extraItems(live.before, live.after, contentOf);
  const added = extraItems(live.after, live.before, contentOf);
  const inertBefore = earlier.filter((one) => !canFail(one));
  const inert = extraItems(
    now.filter((one) => !canFail(one)),
    inertBefore,
    contentOf,
  );

  const inertBySubject = groupBy(inert, ({ subject }) => subject);
  const addedByRoot = groupBy(added, rootOf);
  const addedBySubject = groupBy(added, ({ subject }) => subject);
  const neighboursOf = (old: Assertion) => {
    const near = addedByRoot.get(rootOf(old)) ?? [];
    return near.length <= MOST_NEIGHBOURS
      ? near
      : (addedBySubject.get(old.subject)?.slice(0, MOST_NEIGHBOURS) ?? []);
  };
  const downgrades: Downgrade[] = [];
  const spare = new Set(inert);
  const isWeakerOverall = weightOf(live.after) < weightOf(live.before);
  let shortfall = removed.length - added.length;
  for (const before of removed) {
    const stand = inertBySubject.get(before.subject)?.find((one) => spare.has(one));
    const [anySpare] = shortfall > 0 ? spare : [];
    const weaker = weakerVersionOf(before, neighboursOf(before));
    const after = stand ?? anySpare;
    if (weaker && (weaker.kind !== "loosened" || isWeakerOverall)) {
      downgrades.push(weaker);
    } else if (after) {
      spare.delete(after);
      shortfall--;
      downgrades.push({ kind: after.mutedBy ? "muted" : "trivial", before, after });
    }
  }

  // However it is reworded, a test that pinned a value down now only asks that there is one.
  const pinned = removed.find(({ precision }) => precision === "exact");
  const [stand] = added;
  if (
    downgrades.length === 0 &&
    pinned &&
    stand &&
    live.after.every(({ precision }) => precision === "vague")
  ) {
    downgrades.push({ kind: "loosened", before: pinned, after: stand });
  }

  const explained = new Set(downgrades.flatMap(({ before, after }) => [before, after]));
  const isUnexplained = (assertion: Assertion) => !explained.has(assertion);
  return { downgrades, removed: removed.filter(isUnexplained), added: added.filter(isUnexplained) };
}

/** `result` for `result.total` and `result["total"]`. A call is its own root. */
export function rootOf({ subject }: Assertion): string {
  return /^[\w$]+(?=[.[?!]|$)/.exec(subject)?.[0] ?? subject;
}

/** Null if any of the new assertions about the same value is as strong. */
function weakerVersionOf(before: Assertion, neighbours: Assertion[]): Downgrade | null {
  if (before.precision === null) return null;
  const same = neighbours.filter(({ subject }) => subject === before.subject);
  const { bound } = before;
  const bounded = same.filter((one) => bound && one.bound?.side === bound.side);
  if (bound && bounded[0]) {
    const direction = bound.side === "lower" ? -1 : 1;
    const isWider = (one: Assertion) => direction * ((one.bound?.limit ?? 0) - bound.limit) > 0;
    return bounded.every(isWider) ? { kind: "bound", before, after: bounded[0] } : null;
  }

  const overlapping = neighbours.filter(
    ({ subject }) => subject.startsWith(before.subject) || before.subject.startsWith(subject),
  );
  const after = same[0] ?? overlapping.find(({ precision }) => precision === "vague");
  const isWeaker = overlapping.every((one) => rankOf(one) < rankOf(before));
  if (after && isWeaker) return { kind: "loosened", before, after };
  const nowExpectsError =
    expects(before, SUCCESS) && same.every((one) => expects(one, SERVER_ERROR));
  return same[0] && nowExpectsError ? { kind: "server-error", before, after: same[0] } : null;
}

function expects({ subject, precision, words }: Assertion, status: RegExp): boolean {
  return (
    precision === "exact" &&
    /status|code/i.test(subject) &&
    allWordsOf(words).some((word) => status.test(word))
  );
}
