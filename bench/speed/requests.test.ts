import { expect, test } from "@jest/globals";
import { MOST_REQUESTS, reviewThroughApp } from "./requests.js";

test.each(MOST_REQUESTS)(
  "the App reviews $fileCount files in at most $atMost API requests",
  async ({ fileCount, atMost }) => {
    const { sent, check, inlineComments } = await reviewThroughApp(fileCount);
    expect(check?.status).toBe("completed");
    expect(check?.title).not.toMatch(/incomplete/i);
    expect(inlineComments).toBeGreaterThan(1);
    expect(sent.length).toBeLessThanOrEqual(atMost);
  },
);
