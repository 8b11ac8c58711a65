import { groupBy } from "../../core/collections.js";
import type { SecretMatch } from "./credentials.js";
import { isBoundWithContext } from "./shapes.js";

const isByPlace = ({ kind }: SecretMatch) => kind === "named" || kind === "address";
const endOf = ({ start, value }: SecretMatch) => start + value.length;

/** A token also matches by its name and may be repeated, and an AWS key comes with its id. */
export function onePerMatter<Match extends SecretMatch>(matches: Match[]): Match[] {
  const hasAwsKey = matches.some(({ kind }) => kind === "aws");
  const places = placesOf(matches);
  const distinct = [...groupBy(matches, (match) => places.get(match)).values()]
    .flatMap(mostTelling)
    .filter(({ kind }) => kind !== "aws-key-id" || !hasAwsKey);
  return [...groupBy(distinct, ({ value }) => value).values()].map(([first]) => first);
}

/** Matches that overlap get the same number. */
function placesOf(matches: SecretMatch[]): Map<SecretMatch, number> {
  const places = new Map<SecretMatch, number>();
  let [place, end] = [0, 0];
  for (const match of matches.toSorted((first, second) => first.start - second.start)) {
    if (match.start >= end) place++;
    end = Math.max(end, endOf(match));
    places.set(match, place);
  }
  return places;
}

/** A provider's shape says more than a name does. */
function mostTelling<Match extends SecretMatch>(overlapping: [Match, ...Match[]]): Match[] {
  const tokens = overlapping.filter((match) => !isByPlace(match));
  const context = overlapping.find(isByPlace);
  if (tokens.length === 0) return [overlapping[0]];
  return tokens.map((token) =>
    context && isBoundWithContext(token.kind) ? { ...token, value: context.value } : token,
  );
}
