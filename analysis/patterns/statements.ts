import { oncePerProgram } from "../syntax/program.js";
import type { Node } from "../syntax/tree.js";
import { descendantsOf } from "../syntax/walk.js";
import type { Matcher } from "./matcher.js";
import { metavariableOf } from "./pattern.js";
import type { Captures } from "./search.js";

/** A statement, and where to go on once its block has ended. */
interface Place {
  statement: Node;
  block: readonly Node[];
  index: number;
  afterBlock: Place | null;
}

export interface Run {
  captures: Captures;
  /** The last statement that the pattern spells out. */
  last: Node | null;
  /** False where statements are left over. */
  reachesEnd: boolean;
}

const knownParts = oncePerProgram(() => new Map<Node, Node[]>());

/** The ways in which statements match from `index` on. An ellipsis also leads into nested blocks. */
export function matchStatements(
  matcher: Matcher,
  wanted: readonly Node[],
  block: readonly Node[],
  index: number,
  initial: Captures,
): Run[] {
  const { search, pattern } = matcher;

  function matchFrom(position: number, place: Place | null, run: Run): Run[] {
    search.spend();
    const next = wanted[position];
    if (!next) return [{ ...run, reachesEnd: place === null }];
    if (pattern.ellipses.has(next)) {
      if (position === wanted.length - 1) return [{ ...run, reachesEnd: true }];
      return [...placesFrom(place), null].flatMap((each) => matchFrom(position + 1, each, run));
    }
    if (!place) return [];
    const { statement } = place;
    // `close()` also matches `await close()` and `return close()`.
    const isAnyStatement = next.kind === "name" && metavariableOf(next.name) !== null;
    return (isAnyStatement ? [statement] : partsOf(statement)).flatMap((part) =>
      matcher
        .match(next, part, run.captures)
        .flatMap((captures) =>
          matchFrom(position + 1, after(place), { ...run, captures, last: statement }),
        ),
    );
  }

  /** The statement and its expressions. Nested blocks are listed, and not opened. */
  function partsOf(statement: Node): Node[] {
    const known = knownParts(search.program);
    const parts = known.get(statement) ?? descendantsOf(statement, ({ kind }) => kind !== "block");
    known.set(statement, parts);
    return parts;
  }

  function placesFrom(first: Place | null): Place[] {
    const places: Place[] = [];
    for (let place = first; place; place = after(place)) places.push(place);
    // The loop also meets the places that it adds.
    for (const place of places) {
      search.spend();
      for (const part of partsOf(place.statement)) {
        if (part.kind !== "block") continue;
        const afterBlock = after(place);
        part.body.forEach((statement, index) =>
          places.push({ statement, block: part.body, index, afterBlock }),
        );
      }
    }
    return places;
  }

  const start = { captures: initial, last: null, reachesEnd: false };
  return matchFrom(0, placeAt(block, index, null), start);
}

function placeAt(block: readonly Node[], index: number, afterBlock: Place | null): Place | null {
  const statement = block[index];
  return statement ? { statement, block, index, afterBlock } : afterBlock;
}

function after({ block, index, afterBlock }: Place): Place | null {
  return placeAt(block, index + 1, afterBlock);
}
