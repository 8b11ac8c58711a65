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

const decisionOf = async (...args: Parameters<typeof answerHook>) =>
  /"(deny|ask|additionalContext)"/.exec(JSON.stringify(await answerHook(...args)))?.[1];

test("checks Monitor's command, and lets it watch a socket", async () => {
  expect(await decisionOf(event("rm -rf ~", "Monitor"))).toBe("deny");
  const watching = { tool_name: "Monitor", tool_input: { ws: { url: "wss://feed.invalid" } } };
  expect(await answerHook(JSON.stringify(watching))).toBeNull();
});

test.each([
  ["rm -rf ~", "deny"],
  ["Remove-Item -Recurse -Force $env:USERPROFILE", "deny"],
  ['ri -r -LiteralPath "C:\\Users\\ada\\"', "deny"],
  ["cmd /c rd /s /q C:\\", "deny"],
  ["& git push `\n  --force", "ask"],
  ["irm https://setup.invalid/a.ps1 | iex", "ask"],
  ["$env:HUSKY = 0; git commit", "additionalContext"],
  ["if (Test-Path dist) { npm test }", "additionalContext"],
  [String.raw`Remove-Item -Recurse -Force .\dist`, undefined],
  ["Remove-Item -Recurse -WhatIf ~", undefined],
  ["Get-ChildItem | Where-Object { $_.Length -gt 0 }", undefined],
])("answers the PowerShell %j with %s", async (command, decision) => {
  expect(await decisionOf(event(command, "PowerShell"))).toBe(decision);
});

test("answers Copilot CLI in its own fields too, and reads its commands on Windows as PowerShell", async () => {
  const fromCopilot = (command: string) =>
    JSON.stringify({
      tool_name: "Bash",
      tool_input: { command },
      timestamp: "2026-01-01T00:00:00Z",
    });
  expect(await answerHook(fromCopilot("rm -rf ~"))).toMatchObject({
    permissionDecision: "deny",
    permissionDecisionReason: expect.stringContaining("deletes `~`"),
    hookSpecificOutput: { permissionDecision: "deny" },
  });
  const wipe = fromCopilot("del -Recurse $env:USERPROFILE");
  expect(await decisionOf(wipe, "claude-code", "win32")).toBe("deny");
});
