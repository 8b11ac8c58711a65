import type { ReviewResult } from "../core/result.js";

/** Controls and invisible characters that `JSON.stringify` leaves raw, though a terminal obeys them. */
const UNSEEN = /[\u007F-\u009F\p{Cf}\p{Zl}\p{Zp}]/gu;

export function toJson(value: unknown): string {
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(UNSEEN, (character) => character.split("").map(escape).join(""))}\n`;
}

export function renderJson(result: ReviewResult): string {
  return toJson(result);
}
