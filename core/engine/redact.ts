import { unique } from "../collections.js";
import type { Document } from "../document.js";
import { type Masker, maskerOf, randomPartsOf } from "../masks.js";
import type { ReviewResult } from "../result.js";
import type { Ruleset } from "../rule.js";
import type { Background } from "./background.js";

const LONGEST_TEXT = 1000;

/**
 * A text under one of these keys is Remit's own word or an id. Masking it would let a pull request
 * spoil the report. An object under such a key is searched like any other.
 */
const OWN_KEYS = new Set([
  ...["id", "digest", "otherDigests", "rule", "version"],
  ...["commit", "commits", "sha", "baseTip", "mergeBase", "head"],
  ...["agent", "commitAgent", "level", "verdict", "status", "source", "authority"],
  ...["kind", "depth", "side", "mode", "failOn", "lane", "part", "comment"],
]);

/**
 * Masks secrets in every text of a result, then cuts long texts. Whole files are searched, since an
 * excerpt may show too little of a secret to know it by; and cutting comes last for the same reason.
 */
export async function redact(
  result: ReviewResult,
  quoted: Document[],
  findSecrets: Ruleset["findSecrets"],
  background: Background,
): Promise<ReviewResult> {
  const texts = [searchableTextOf(result), ...quoted.map(({ text }) => text)];
  const mask = await maskerFor(texts, findSecrets, background);
  // Many findings may quote one minified line.
  const cleaned = new Map<string, string>();
  const clean = (text: string) => {
    const known = cleaned.get(text) ?? shorten(mask(text));
    cleaned.set(text, known);
    return known;
  };
  // A suggestion is committed as it stands, so one that would be altered is dropped.
  const keepIfWhole = <Item extends { suggestion: string | null }>(item: Item): Item =>
    item.suggestion === null || clean(item.suggestion) === item.suggestion
      ? item
      : { ...item, suggestion: null };
  const findings = result.findings.map(keepIfWhole);
  return mapTexts(
    {
      ...result,
      findings,
      waived: result.waived.map(keepIfWhole),
      decided: result.decided.map(keepIfWhole),
    },
    clean,
  );
}

/**
 * Masks, in any text, the secrets that stand in these texts. From the background's only random ones
 * count, or "Auth: src/oauth2.ts" in a description would take that path out of the report.
 */
export async function maskerFor(
  texts: string[],
  findSecrets: Ruleset["findSecrets"],
  background: Background = { texts: [], secrets: [] },
): Promise<Masker> {
  const secretsIn = async (some: string[]) =>
    (await Promise.all(unique(some).map(findSecrets))).flat();
  const searched = new Set(texts);
  const further = await secretsIn(background.texts.filter((text) => !searched.has(text)));
  const random = further.filter((secret) => randomPartsOf(secret).length > 0);
  return maskerOf([...(await secretsIn(texts)), ...random, ...background.secrets]);
}

/** Every text in some plain data that is not Remit's own, once each. */
export function searchableTextOf(value: unknown): string {
  const texts = new Set<string>();
  mapTexts(value, (text, key) => {
    // A group's key, such as `secret:src/s3.js`, would read as a setting whose value is the path.
    texts.add(key === "key" ? text.replace(":", " ") : text);
    return text;
  });
  return [...texts].join("\n");
}

export function mapTexts<Value>(
  value: Value,
  change: (text: string, key: string) => string,
  key = "",
): Value {
  if (typeof value === "string") return OWN_KEYS.has(key) ? value : (change(value, key) as Value);
  if (Array.isArray(value))
    return value.map((item: unknown) => mapTexts(item, change, key)) as Value;
  if (value === null || typeof value !== "object") return value;
  const entries = Object.entries(value).map(([name, inner]: [string, unknown]) => [
    name,
    mapTexts(inner, change, name),
  ]);
  return Object.fromEntries(entries) as Value;
}

function shorten(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}
