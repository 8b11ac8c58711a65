import { inspect } from "node:util";
import { describe, expect, test } from "@jest/globals";
import { rateLimitEndOf, watchSetbacks } from "../../github/setbacks.js";
import { checkOf, ENFORCE, Scene } from "../support/on-github.js";

const CLEAN = { "notes.txt": "Nothing to see.\n" };

describe.each(["github.com", "Enterprise Server"] as const)("on %s", (edition) => {
  const scene = new Scene(edition);

  describe.each(["RATE_LIMITED", "RATE_LIMIT"] as const)("a GraphQL %s", (type) => {
    test.each([
      ["the pull request", "query PullRequest", 0],
      ["files", "isTruncated", 0],
      ["files, with too few points left for them", "isTruncated", 4],
      ["comments", "query Conversation", 0],
    ])("in reading %s is waited out", async (_what, body, left) => {
      const pull = scene.agentPull(scene.repository(ENFORCE), CLEAN);
      scene.github.faults.graphqlRateLimit({ body }, { type, left, times: 2 });
      expect((await scene.review(pull)).result.unread).toEqual([]);
      expect(checkOf(pull)?.conclusion).toBe("success");
    });

    test("that lasts an hour is asked once, and is a setback that ends then", async () => {
      const reset = Math.ceil(Date.now() / 1000) + 3600;
      scene.github.faults.graphqlRateLimit({}, { type, reset, times: Infinity });
      const repository = scene.repository();
      const token = scene.github.tokens.installation(repository);
      const client = scene.client(repository, token);
      const setbacks = watchSetbacks(client);
      await expect(client.query("{ viewer { login } }", {})).rejects.toThrow(/rate limit/i);
      expect(setbacks.map(rateLimitEndOf)).toEqual([reset * 1000]);
      expect(scene.github.requests).toHaveLength(1);
      expect(inspect(setbacks, { depth: null })).not.toContain(token);
    });
  });

  test("a secondary limit with status 200 is waited out", async () => {
    const pull = scene.agentPull(scene.repository(ENFORCE), CLEAN);
    const message = "You have exceeded a secondary rate limit.";
    scene.github.faults.graphqlError({ body: "isTruncated" }, { message });
    expect((await scene.review(pull)).result.unread).toEqual([]);
  });
});
