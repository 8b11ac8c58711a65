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

test("denies in Codex, and remarks where it would ask", async () => {
  expect(await answerHook(event("rm -rf ~"), "codex")).toMatchObject({
    hookSpecificOutput: { permissionDecision: "deny" },
  });
  expect(await answerHook(event("git push --force"), "codex")).toEqual({
    hookSpecificOutput: { hookEventName: "PreToolUse", additionalContext: expect.any(String) },
  });
});

test("speaks Gemini CLI's protocol", async () => {
  const answer = (command: string) =>
    answerHook(
      JSON.stringify({
        hook_event_name: "BeforeTool",
        tool_name: "run_shell_command",
        tool_input: { command },
      }),
      "gemini",
    );
  expect(await answer("rm -rf ~")).toEqual({ decision: "deny", reason: expect.any(String) });
  expect(await answer("git push --force")).toEqual({ systemMessage: expect.any(String) });
  expect(await answer("npm test")).toBeNull();
});
