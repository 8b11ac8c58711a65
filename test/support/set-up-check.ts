import { checkSetUp } from "../../app/check/index.js";
import type { Status } from "../../app/check/outcome.js";
import type { Environment } from "../../app/config.js";

/** What `remit serve --check` finds: by status, each outcome's text with its next step. */
export async function outcomesOf(environment: Environment, title?: string) {
  const found: Record<Status, string[]> = { ok: [], warning: [], problem: [], "not checked": [] };
  for await (const section of checkSetUp(environment)) {
    if (title !== undefined && section.title !== title) continue;
    for (const { status, text, nextStep = "" } of section.outcomes) {
      found[status].push(`${text} ${nextStep}`.trim());
    }
    if (title !== undefined) break;
  }
  return found;
}
