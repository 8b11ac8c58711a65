import { expect, test } from "@jest/globals";
import released from "../../fixtures/released/surface.json" with { type: "json" };
import { ROOT } from "../support/run.js";
import { SURFACES } from "./surface.js";

/** The only exception, which the upgrade steps name: code scanning opened an alert for each waived finding. */
const WITHDRAWN = ".runs[].results[].suppressions";

test.each(Object.keys(SURFACES) as (keyof typeof SURFACES)[])(
  "all that was released still holds: %s",
  async (name) => {
    const today = new Set(await SURFACES[name](ROOT));
    expect(released[name]).not.toHaveLength(0);
    const lost = released[name].filter((fact) => !today.has(fact) && !fact.includes(WITHDRAWN));
    expect(lost).toEqual([]);
  },
);
