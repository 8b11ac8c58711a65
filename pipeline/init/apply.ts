import { findSecrets } from "../../analysis/secrets/scan.js";
import { listIgnored } from "../../git/checkout-root.js";
import { writeEdits } from "./files.js";
import type { InitPlan } from "./plan.js";

/** Gives the written files that git ignores, which would reach nobody else. */
export function applyPlan({ root, edits }: InitPlan): Promise<string[]> {
  writeEdits(root, edits);
  return listIgnored(
    root,
    edits.map(({ path }) => path),
  );
}

/** The lines around an edit may hold a token, which the diff must not repeat. */
export function secretsIn({ edits }: InitPlan): Promise<string[]> {
  return findSecrets(edits.map(({ before }) => before ?? "").join("\n"));
}
