import { expect, test } from "@jest/globals";
import { RemitError } from "../core/errors.js";
import { answerHook } from "./claude-hook.js";

const event = (command: unknown, tool = "Bash") =>
  JSON.stringify({ hook_event_name: "PreToolUse", tool_name: tool, tool_input: { command } });

test.each([
  ["rm -rf ~", "deny"],
  ["git push --force", "ask"],
  ["echo 'unclosed", "ask"],
])("answers %s with %s", async (command, permissionDecision) => {
  expect(await answerHook(event(command))).toEqual({
    hookSpecificOutput: {
      hookEventName: "PreToolUse",
      permissionDecision,
      permissionDecisionReason: expect.stringMatching(/^Remit: It /),
    },
  });
});

test("never grants a permission", async () => {
  expect(await answerHook(event("npm test"))).toBeNull();
  expect(await answerHook(event("rm -rf ~", "Write"))).toBeNull();
  expect(await answerHook(event("sudo ls"))).toEqual({
    hookSpecificOutput: {
      hookEventName: "PreToolUse",
      additionalContext: expect.stringContaining("runs as root"),
    },
  });
});

test.each(["", "null", "{}", "rm -rf ~", event(7)])("refuses the input %j", async (input) => {
  await expect(answerHook(input)).rejects.toThrow(RemitError);
});
