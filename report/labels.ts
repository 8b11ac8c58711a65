import type { ReviewResult } from "../core/result.js";

export const LABELS = {
  block: "remit: blocked",
  review: "remit: needs decision",
  incomplete: "remit: incomplete",
};

export function labelsOf({ verdict, complete, override }: ReviewResult): string[] {
  if (override) return [];
  return [
    ...(verdict === "block" || verdict === "review" ? [LABELS[verdict]] : []),
    ...(complete ? [] : [LABELS.incomplete]),
  ];
}
