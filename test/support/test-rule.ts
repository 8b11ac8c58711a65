import { describe, expect, test } from "@jest/globals";
import type { Rule } from "../../core/rule.js";
import { withoutShortcuts } from "../../core/shortcuts.js";
import releasedIds from "../../fixtures/released/finding-ids.json" with { type: "json" };
import { reviewSample, type Sample } from "./review-sample.js";

/** Part of a finding. Values may be Jest's matchers, such as `expect.stringContaining`. */
type Expected = Record<string, unknown>;

const RELEASED_IDS: Partial<Record<string, Partial<Record<string, string[]>>>> = releasedIds;

export interface RuleExamples {
  /** By name. `finds` lists every finding, worst first and then by place. */
  flagged: Record<string, Sample & { finds: Expected | Expected[] }>;
  quiet: Record<string, Sample>;
}

/** Declares a test for each example. All must be read whole, and cite only catalogued advisories. */
export function testRule(rule: Rule, { flagged, quiet }: RuleExamples): void {
  describe(rule.id, () => {
    test.each(Object.entries(flagged))("flags %s", async (name, { finds, ...sample }) => {
      const { findings, unread } = await reviewBothWays(sample, rule);
      expect(unread).toEqual([]);
      expect(findings).not.toHaveLength(0);
      expect(findings).toMatchObject([finds].flat());
      // Users' decisions bind to these ids.
      const released = RELEASED_IDS[rule.id]?.[name] ?? [];
      expect(findings.map(({ id }) => id)).toEqual(expect.arrayContaining(released));
      for (const { advisories, citations } of findings) {
        expect(citations.map(({ id }) => id)).toEqual(advisories);
      }
    });

    test.each(Object.entries(quiet))("is quiet on %s", async (_, sample) => {
      const { findings, unread } = await reviewBothWays(sample, rule);
      expect(unread).toEqual([]);
      expect(findings).toEqual([]);
    });
  });
}

/** No shortcut may change a finding. */
async function reviewBothWays(sample: Sample, rule: Rule) {
  const result = await reviewSample(sample, [rule]);
  const thorough = await withoutShortcuts(() => reviewSample(sample, [rule]));
  expect(thorough.findings).toEqual(result.findings);
  return result;
}
