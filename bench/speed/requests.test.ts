import { expect, test } from "@jest/globals";
import { MOST_REQUESTS, reviewThroughApp } from "./requests.js";

test.each(MOST_REQUESTS)(
  "the App reviews $fileCount files within $atMost API requests",
  async ({ fileCount, atMost }) => {
    const reviews = await reviewThroughApp(fileCount, { pushesAgain: atMost.length > 1 });
    expect(new Set(reviews.map(({ check }) => check?.summary)).size).toBe(atMost.length);
    for (const [index, { sent, check, inlineComments }] of reviews.entries()) {
      expect(check?.status).toBe("completed");
      expect(check?.title).not.toMatch(/incomplete/i);
      expect(inlineComments).toBeGreaterThan(1);
      expect(sent.length).toBeLessThanOrEqual(atMost[index] ?? 0);
    }
  },
);
