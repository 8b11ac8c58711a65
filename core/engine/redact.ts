import { groupBy, unique } from "../collections.js";
import type { Document } from "../document.js";
import type { ReviewResult } from "../result.js";
import type { Ruleset } from "../rule.js";

const MASK = "[secret]";

/** Shorter pieces, such as the last line of a key, would also match ordinary words. */
const SHORTEST_PIECE = 8;
const LONGEST_TEXT = 1000;

/** Remit's own values. Masking one would let a pull request spoil the report. */
const OWN_KEYS = new Set([
  "id",
  "digest",
  "rule",
  "commit",
  "commits",
  "sha",
  "agent",
  "commitAgent",
  "change",
  "policy",
  "version",
  "level",
  "verdict",
  "status",
  "source",
  "authority",
  "kind",
  "depth",
  "side",
]);

/**
 * Masks secrets in every text of a result, then cuts long texts. Whole files are searched, since an
 * excerpt may show too little of a secret to know it by; and cutting comes last for the same reason.
 */
export async function redact(
  result: ReviewResult,
  quoted: Document[],
  findSecrets: Ruleset["findSecrets"],
): Promise<ReviewResult> {
  const ownTexts: string[] = [];
  mapTexts(result, (text) => {
    ownTexts.push(text);
    return text;
  });
  const texts = [unique(ownTexts).join("\n"), ...quoted.map(({ text }) => text)];
  const mask = await maskerFor(texts, findSecrets);
  // Many findings may quote one minified line.
  const cleaned = new Map(unique(ownTexts).map((text) => [text, shorten(mask(text))]));
  const clean = (text: string) => cleaned.get(text) ?? MASK;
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

/** Masks, in any text, the secrets that stand in these texts. */
export async function maskerFor(
  texts: string[],
  findSecrets: Ruleset["findSecrets"],
): Promise<(text: string) => string> {
  const secrets = (await Promise.all(texts.map(findSecrets))).flat();
  const pieces = unique(secrets.flatMap((secret) => secret.split("\n").map((line) => line.trim())))
    .filter((piece) => piece.length >= SHORTEST_PIECE)
    .sort((first, second) => second.length - first.length);
  if (pieces.length === 0) return (text) => text;
  // Looked up by how they start, so that thousands of secrets cost little more than one.
  const byStart = groupBy(pieces, (piece) => piece.slice(0, SHORTEST_PIECE));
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

/** For one command or file and the few secrets in it, which are masked however short they are. */
export function withoutSecrets(text: string, secrets: readonly string[]): string {
  return secrets.reduce((rest, secret) => rest.replaceAll(secret, MASK), text);
}

function shorten(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}

function mapTexts<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === "string") return change(value) as Value;
  if (Array.isArray(value)) return value.map((item: unknown) => mapTexts(item, change)) as Value;
  if (value === null || typeof value !== "object") return value;
  const entries = Object.entries(value).map(([key, inner]: [string, unknown]) => [
    key,
    OWN_KEYS.has(key) ? inner : mapTexts(inner, change),
  ]);
  return Object.fromEntries(entries) as Value;
}
