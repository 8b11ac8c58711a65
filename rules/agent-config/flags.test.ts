import { expect, test } from "@jest/globals";
import {
  allowing,
  changed,
  CLAUDE,
  denying,
  hookSettings,
} from "../../test/support/agent-config.js";
import { reviewSample } from "../../test/support/review-sample.js";
import { json } from "../../test/support/text.js";
import { agentConfigRules } from "./index.js";

test("settings that no longer parse are unread, and not taken as emptied", async () => {
  const { findings, unread } = await reviewSample(
    changed(CLAUDE, denying("Read(.env)"), "{"),
    agentConfigRules,
  );
  expect(findings).toEqual([]);
  expect(unread).toEqual([{ path: CLAUDE, reason: expect.stringContaining("not valid JSON") }]);
});

test("a decision on a hook is bound to its script, and not to its layout", async () => {
  const digestWith = async (script: string, more = {}) => {
    const after = {
      [CLAUDE]: json({ ...more, ...hookSettings("Stop", "sh a.sh") }),
      "a.sh": script,
    };
    return (await reviewSample({ after }, agentConfigRules)).findings.map(({ digest }) => digest);
  };
  const first = await digestWith("echo one\n");
  expect(first).toHaveLength(1);
  expect(await digestWith("echo one\n", allowing("Read"))).toEqual(first);
  expect(await digestWith("echo two\n")).not.toEqual(first);
});
