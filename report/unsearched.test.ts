import { expect, test } from "@jest/globals";
import colours from "picocolors";
import type { Rule } from "../core/rule.js";
import { reviewSample } from "../test/support/review-sample.js";
import { renderCheck } from "./check-run.js";
import { renderSarif } from "./sarif.js";
import { renderTerminal } from "./terminal.js";

const searching: Rule = {
  id: "code/searching",
  title: "Searches",
  level: "warn",
  fix: "",
  checkChange: (context) => context.search("head", "pay").then(() => []),
};

function review(after: Record<string, string>, rules = [searching]) {
  return reviewSample({ after, scope: ["**"], searchProblem: "It is too large." }, rules);
}

const REASON =
  "The repository was not fully searched, so unchanged code that uses the changed files may have been missed. It is too large.";

test("a search that fails is listed, but counts as no file and leaves the review complete", async () => {
  expect(await review({ "a.js": "a;\n" })).toMatchObject({
    complete: true,
    unchecked: [{ path: "(unchanged files)", reason: REASON }],
    files: { changed: 1, unread: 0, unchecked: 0 },
  });
});

test("nothing is listed where no search was needed", async () => {
  expect((await review({ "a.js": "a;\n" }, [])).unchecked).toEqual([]);
});

test("the check says so, and is not green", async () => {
  expect(renderCheck(await review({ "a.js": "a;\n" }))).toMatchObject({
    conclusion: "neutral",
    title: "No findings in 1 file; repository not fully searched",
    summary: expect.stringContaining(`### Not checked\n\n- ${REASON}`),
  });
});

test("it stands beside unchecked files, and is not counted among them", async () => {
  const result = await review({ "a.js": "a;\n", "B.swift": "b\n" });
  expect(renderCheck(result).title).toBe(
    "No findings; 1 of 2 files unchecked (Swift); repository not fully searched",
  );
  expect(renderTerminal(result, colours.createColors(false))).toContain(
    `unchecked ${REASON}\nunchecked \`B.swift\``,
  );
});

test("SARIF warns of it, at no file", async () => {
  const [invocation] = JSON.parse(renderSarif(await review({ "a.js": "a;\n" }))).runs[0]
    .invocations;
  const [notification] = invocation.toolExecutionNotifications;
  expect(notification.message.text).toContain(REASON);
  expect(notification).not.toHaveProperty("locations");
});
