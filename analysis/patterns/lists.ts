import type { Node } from "../syntax/tree.js";
import type { Matcher } from "./matcher.js";
import type { Capture, Captures } from "./search.js";

/** Item by item, where an ellipsis takes any number. `holder` is the node that the items are in. */
export function matchInOrder(
  matcher: Matcher,
  wanted: readonly Node[],
  items: readonly Node[],
  holder: Node,
  initial: Captures,
): Captures[] {
  const { search, pattern } = matcher;

  function captureOf(from: number, to: number): Capture {
    const [first, last] = [items[from], items[to - 1]];
    if (!first || !last || to === from) return search.captureOf(holder, "");
    search.spend(to - from);
    // One by one, as a keyword argument between them may have been matched apart.
    const texts = items.slice(from, to).map((item) => search.program.textOf(item));
    return { start: first.start, end: last.end, node: first, text: texts.join(", ") };
  }

  function matchFrom(position: number, index: number, captures: Captures): Captures[] {
    search.spend();
    const [next, item] = [wanted[position], items[index]];
    if (!next) return item ? [] : [captures];
    const name = pattern.ellipses.get(next);
    if (name === undefined) {
      const matched = item ? matcher.match(next, item, captures) : [];
      return matched.flatMap((each) => matchFrom(position + 1, index + 1, each));
    }
    const found: Captures[] = [];
    const isLast = position === wanted.length - 1;
    for (let end = isLast ? items.length : index; end <= items.length; end++) {
      const ways = name === null ? [captures] : search.bind(captures, name, captureOf(index, end));
      for (const bound of ways)
        for (const each of matchFrom(position + 1, end, bound)) found.push(each);
    }
    return found;
  }

  return matchFrom(0, 0, initial);
}

/** Each wanted item matches an item of its own, in any order. Others may stand beside them. */
export function matchSome(
  matcher: Matcher,
  wanted: readonly Node[],
  items: readonly Node[],
  captures: Captures,
): Captures[] {
  const [next, ...rest] = wanted;
  if (!next) return [captures];
  if (matcher.pattern.ellipses.has(next)) return matchSome(matcher, rest, items, captures);
  return items.flatMap((item, index) =>
    matcher.match(next, item, captures).flatMap((each) => {
      if (rest.length === 0) return [each];
      matcher.search.spend(items.length >> 4);
      return matchSome(matcher, rest, items.toSpliced(index, 1), each);
    }),
  );
}

/** Keyword arguments count in any order, and others in theirs. */
export function matchArguments(
  matcher: Matcher,
  wanted: readonly Node[],
  items: readonly Node[],
  holder: Node,
  captures: Captures,
): Captures[] {
  const named = wanted.filter((node) => node.kind === "keyword");
  const placed = wanted.filter((node) => node.kind !== "keyword");
  const names = new Set(named.map(({ name }) => name));
  const isNamed = (item: Node) => item.kind === "keyword" && names.has(item.name);
  // A keyword that is itself a metavariable can only be told by its place.
  if (items.filter(isNamed).length < named.length)
    return matchInOrder(matcher, wanted, items, holder, captures);
  const others = items.filter((item) => !isNamed(item));
  return matchSome(matcher, named, items.filter(isNamed), captures).flatMap((each) =>
    matchInOrder(matcher, placed, others, holder, each),
  );
}
