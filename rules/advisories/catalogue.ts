import type { Citation } from "../../core/finding.js";
import entries from "./advisories.json" with { type: "json" };

export type Advisory = (typeof entries)[number];

/** Each entry was checked against its record, some in a mirror. The test beside this file validates them. */
export const ADVISORIES: readonly Advisory[] = entries;

export function cite(id: string): Citation | undefined {
  const advisory = ADVISORIES.find((entry) => entry.id === id);
  if (!advisory) return undefined;
  const relation = advisory.basis === "inferred" ? "related" : "precondition";
  return { id, product: advisory.product, url: advisory.url, relation };
}
