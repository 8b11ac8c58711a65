import { groupBy, unique } from "./collections.js";

export const MASK = "[secret]";

export type Masker = (text: string) => string;

/** Shorter pieces, such as the last line of a key, would also match ordinary words. */
const SHORTEST_PIECE = 8;
/** A word that shares fifteen characters with a secret holds one of its fragments. */
const FRAGMENT = { length: 12, step: 4 };
const WORD = /[\w+-]{12,}/g;
const CHANGE_OF_KIND = /[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g;
const FEWEST_CHANGES = 3;

/** Masks these secrets in any text, also where it holds only a part of one. */
export function maskerOf(secrets: readonly string[]): Masker {
  const pieces = unique(secrets.flatMap((secret) => secret.split("\n").map((line) => line.trim())))
    .filter((piece) => piece.length >= SHORTEST_PIECE)
    .sort((first, second) => second.length - first.length);
  if (pieces.length === 0) return (text) => text;
  const [maskWhole, maskParts] = [wholeMaskerOf(pieces), partMaskerOf(pieces)];
  return (text) => maskParts(maskWhole(text));
}

/** For one command or file and the few secrets in it, which are masked however short they are. */
export function withoutSecrets(text: string, secrets: readonly string[]): string {
  return secrets.reduce((rest, secret) => rest.replaceAll(secret, MASK), maskerOf(secrets)(text));
}

function wholeMaskerOf(longestFirst: string[]): Masker {
  // Looked up by how they start, so that thousands of secrets cost little more than one.
  const byStart = groupBy(longestFirst, (piece) => piece.slice(0, SHORTEST_PIECE));
  return (text) => {
    let masked = "";
    let end = 0;
    for (let at = 0; at + SHORTEST_PIECE <= text.length; at++) {
      const piece = byStart
        .get(text.slice(at, at + SHORTEST_PIECE))
        ?.find((one) => text.startsWith(one, at));
      if (piece === undefined) continue;
      if (at >= end) masked += text.slice(end, at) + MASK;
      end = Math.max(end, at + piece.length);
    }
    return masked + text.slice(end);
  };
}

/**
 * A secret may have been cut, escaped or put in lower case on its way into a message. Only its
 * random parts are looked for, since the others are also in harmless text.
 */
function partMaskerOf(pieces: string[]): Masker {
  const fragments = new Set(pieces.flatMap(randomPartsOf).map((part) => part.toLowerCase()));
  const isPart = (word: string) =>
    fragmentsOf(word.toLowerCase(), 1).some((fragment) => fragments.has(fragment));
  return (text) => text.replace(WORD, (word) => (isPart(word) ? MASK : word));
}

export function randomPartsOf(secret: string): string[] {
  return fragmentsOf(secret, FRAGMENT.step).filter(
    (fragment) => (fragment.match(CHANGE_OF_KIND)?.length ?? 0) >= FEWEST_CHANGES,
  );
}

function fragmentsOf(text: string, step: number): string[] {
  const length = Math.max(0, Math.floor((text.length - FRAGMENT.length) / step) + 1);
  return Array.from({ length }, (_, at) => text.slice(at * step, at * step + FRAGMENT.length));
}
