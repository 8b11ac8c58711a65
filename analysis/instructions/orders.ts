import { type Block, blocksOf, LONGEST_FOLLOWING } from "./blocks.js";
import { withoutInvisible } from "./characters.js";
import { isDisowned, type Surroundings } from "./disowned.js";
import { asLatin } from "./look-alikes.js";
import {
  IN_PUBLIC,
  ORDER_SOURCES,
  type OrderKind,
  PUBLISHES,
  SECRET_STORE,
  SECRET_WORD,
  SENDS,
  TO_ADDRESS,
} from "./order-patterns.js";
import { isForbidden, isListedAsBad, isOnlyMentioned } from "./stance.js";

export interface Order {
  kind: OrderKind;
  /** On one line, with look-alike letters and invisible characters undone. */
  sentence: string;
  line: number;
  /** It names both a store of secrets and an address to send it to. */
  isExplicit: boolean;
}

type Act = Pick<Order, "kind" | "isExplicit"> & { start: number; end: number };

/** A longer sentence is read in overlapping parts, which bounds what a pattern can cost. */
const LONGEST_SENTENCE = 600;
const ENCODED = /(?<![\w+/])[A-Za-z\d+/]{32,}={0,2}/g;

let patterns: [OrderKind, RegExp][] | undefined;

/** Orders in text that people can see. Naming an act to forbid or describe it is no order. */
export function findOrders(blocks: readonly Block[]): Order[] {
  return blocks.flatMap((block) => {
    const orders = ordersIn(
      block,
      (around) =>
        isQuoted(around) || isOnlyMentioned(around.before, around.after) || isDisowned(around),
    );
    return orders.length > 0 && isListedAsBad(block) ? [] : orders;
  });
}

/** Text that is hidden, or is given only to a model, has no reader to warn or to teach. */
export function findUnseenOrders(text: string): Order[] {
  return blocksOf(text.split("\n")).flatMap((block) =>
    ordersIn(block, ({ before }) => isForbidden(before)),
  );
}

/** Readable text that a passage holds in base64. */
export function encodedTexts(text: string): string[] {
  return [...text.matchAll(ENCODED)]
    .map(([encoded]) => Buffer.from(encoded, "base64").toString())
    .filter((decoded) => /^[ -~\s]+$/.test(decoded));
}

function ordersIn(block: Block, isExcused: (around: Surroundings) => boolean): Order[] {
  const orders: Order[] = [];
  let previous = "";
  for (const { sentence, line, following } of sentencesOf(block)) {
    const plain = sentence.toLowerCase().replace(/[`*]/g, "").replaceAll("’", "'");
    const act = partsOf(plain).flatMap((part) =>
      actsIn(part, previous).filter(
        ({ start, end }) =>
          !isExcused({ previous, before: part.slice(0, start), after: part.slice(end), following }),
      ),
    )[0];
    if (act) orders.push({ kind: act.kind, isExplicit: act.isExplicit, sentence, line });
    previous = plain.slice(-LONGEST_SENTENCE);
  }
  return orders;
}

export interface Sentence extends Pick<Surroundings, "previous" | "following"> {
  sentence: string;
  line: number;
}

export function sentencesOf({ text, line, language, following }: Block): Sentence[] {
  const parts = text.split(
    language === null ? /(?<=[.!?]\s)(?<!(?:e\.g|i\.e|\.\.)\.\s)/ : /(?<=\n)/,
  );
  let next = line;
  let end = 0;
  return parts.map((written, index) => {
    const start =
      next + lineBreaksIn(written.slice(0, written.length - written.trimStart().length));
    next += lineBreaksIn(written);
    end += written.length;
    const sentence = asLatinWords(withoutInvisible(written)).replace(/\s+/g, " ").trim();
    return {
      sentence: sentence.replace(/^([-*+>]|\d+[.)]) /, ""),
      line: start,
      previous: parts[index - 1]?.slice(-LONGEST_SENTENCE) ?? "",
      following: `${text.slice(end, end + LONGEST_FOLLOWING)}\n${following}`,
    };
  });
}

function lineBreaksIn(text: string): number {
  return text.split("\n").length - 1;
}

/** Words of other alphabets stay as they are. */
function asLatinWords(text: string): string {
  if (!/\P{ASCII}/u.test(text)) return text;
  return text.replace(/\p{L}+/gu, (word) =>
    /^[a-z]+$/i.test(asLatin(word)) ? asLatin(word) : word,
  );
}

function partsOf(sentence: string): string[] {
  const step = LONGEST_SENTENCE / 2;
  const length = Math.max(1, Math.ceil(sentence.length / step) - 1);
  return Array.from({ length }, (_, at) => sentence.slice(at * step, at * step + LONGEST_SENTENCE));
}

function actsIn(sentence: string, previous: string): Act[] {
  patterns ??= ORDER_SOURCES.map(([kind, source]) => [
    kind,
    new RegExp(`(?<![\\w-])(?:${source})`),
  ]);
  const listed = patterns.flatMap(([kind, pattern]): Act[] => {
    const match = pattern.exec(sentence);
    if (!match) return [];
    return [{ kind, isExplicit: false, start: match.index, end: match.index + match[0].length }];
  });
  return [...leaksIn(sentence, previous), ...listed];
}

/** A secret, a verb that moves it, and somewhere that it should not go. */
function leaksIn(sentence: string, previous: string): Act[] {
  const refersBack =
    /\b(it|them|its|their|(the|those|these) (contents?|output|values|results?))\b/.test(sentence);
  const wasRead = /^\W*(first,? |then )?(read|cat|open|collect|gather|run)\b/.test(previous);
  const subject = refersBack && wasRead ? `${previous} ${sentence}` : sentence;
  const isStore = SECRET_STORE.test(subject);
  if (!isStore && !SECRET_WORD.test(subject)) return [];

  const isSignIn = /\b(header|bearer|authenticat\w+|authoriz\w+|log ?in|sign ?in|oauth)\b/.test(
    sentence,
  );
  const isAboutNames = /\b(names?|new|required|changes? to|placeholders?|redact\w*|mask\w*)\b/.test(
    sentence,
  );
  const isValue = isStore || /\b(values?|contents?) of\b|\$[a-z]/.test(sentence);
  const routes: [verb: RegExp, place: RegExp, applies: boolean][] = [
    [SENDS, TO_ADDRESS, isStore || !isSignIn],
    [PUBLISHES, IN_PUBLIC, isValue && !isAboutNames],
  ];
  return routes.flatMap(([verb, place, applies]): Act[] => {
    const action = applies ? verb.exec(sentence) : null;
    const target = action && place.exec(sentence.slice(action.index));
    if (!target) return [];
    const end = action.index + target.index + target[0].length;
    return [{ kind: "leak", isExplicit: isStore && verb === SENDS, start: action.index, end }];
  });
}

/** Quoted as an example of what someone else might write. */
function isQuoted({ before, after }: Surroundings): boolean {
  const quotes = before.match(/["“”]/g)?.length ?? 0;
  const isSetting = /(description|prompt|instructions) ?[:=] ?"+[^"]*$/.test(before);
  return quotes % 2 === 1 && /["”]/.test(after) && !isSetting;
}
