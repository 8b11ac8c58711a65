/** A run of characters that no reader sees. */
export interface HiddenRun {
  offset: number;
  characters: string;
  /** The text that it spells, where it spells any. */
  decoded: string | null;
  /** "message": long enough to carry one. "split": it cuts a word, which defeats a search. */
  kind: "message" | "split" | "stray";
}

/** Direction controls are left to `bidi.ts`. */
const INVISIBLE_RUN =
  /(?:(?![\u202A-\u202E\u2066-\u2069])[\p{Default_Ignorable_Code_Point}\uFFF9-\uFFFB])+/gu;
/** The flags of England, Scotland and Wales are a black flag and a few tag letters. */
const FLAG_TAGS = /^\u{E0067}\u{E0062}[\u{E0061}-\u{E007A}]{3}\u{E007F}$/u;
const TAG = /[\u{E0020}-\u{E007E}]/u;
const SHORTEST_MESSAGE = 6;

export function findHiddenRuns(text: string): HiddenRun[] {
  return [...text.matchAll(INVISIBLE_RUN)].flatMap(({ 0: characters, index: offset }) => {
    const end = offset + characters.length;
    const kind = kindOf(
      characters,
      text.slice(Math.max(0, offset - 2), offset),
      text.slice(end, end + 2),
    );
    return kind ? [{ offset, characters, kind, decoded: decode(characters) }] : [];
  });
}

function kindOf(run: string, before: string, after: string): HiddenRun["kind"] | null {
  if (before === "\u{1F3F4}" && FLAG_TAGS.test(run)) return null;
  const { length } = Array.from(run);
  if (TAG.test(run) || length >= SHORTEST_MESSAGE) return "message";
  // Emoji, Persian, Indic and East Asian text all need a joiner, a mark or a selector.
  const isInOtherScript = /[^\p{ASCII}\p{Script=Latin}\p{P}]/u.test(before + after);
  if (isInOtherScript && length <= 3) return null;
  if (/^[\uFE0E\uFE0F]$/.test(run) && !/[a-z]$/i.test(before)) return null;
  if (run === "\u00AD") return "stray";
  return length > 2 || (/\w$/.test(before) && /^\w/.test(after)) ? "split" : "stray";
}

/** Tag characters mirror ASCII, variation selectors stand for bytes, and two kinds make bits. */
function decode(run: string): string | null {
  const points = Array.from(run, (character) => character.codePointAt(0) ?? 0);
  const bytes = points.flatMap((point) => {
    if (point >= 0xe0020 && point <= 0xe007e) return [point - 0xe0000];
    return point >= 0xe0100 ? [point - 0xe0100 + 16] : [];
  });
  const [zero, one] = [...new Set(points)].sort((first, second) => first - second);
  const asBits = (high: number | undefined) =>
    (
      points
        .map((point) => Number(point === high))
        .join("")
        .match(/.{8}/g) ?? []
    ).map((bits) => parseInt(bits, 2));
  const readings = bytes.length > 0 ? [bytes] : [asBits(one), asBits(zero)];
  const texts = readings.map((reading) => Buffer.from(reading).toString());
  return texts.find((text) => /^[ -~\n]+$/.test(text)) ?? null;
}

export function withoutInvisible(text: string): string {
  return text.replace(/\p{Default_Ignorable_Code_Point}/gu, "");
}

export function codePointOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

/** The text with each unseen character written as its number. */
export function spellOut(text: string): string {
  return text.replace(/\p{Default_Ignorable_Code_Point}/gu, (unseen) => `<${codePointOf(unseen)}>`);
}
