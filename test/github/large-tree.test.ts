import { expect, test } from "@jest/globals";
import { Scene } from "../support/on-github.js";
import { json } from "../support/text.js";

const scene = new Scene();
const HOOK = { type: "command", command: "./scripts/check.sh" };
const NESTED_HOOK = {
  "web/.claude/settings.json": json({ hooks: { Stop: [{ hooks: [HOOK] }] } }),
  "web/scripts/check.sh": "npm test\n",
};

async function reviewAmongFolders(count: number) {
  scene.github.limits.treeEntries = 5;
  const others = Array.from({ length: count }, (_, index) => [`a${index}/file.txt`, "Text\n"]);
  const repository = scene.repository({ ...Object.fromEntries(others), ...NESTED_HOOK });
  const pull = scene.agentPull(repository, { "web/scripts/check.sh": "npm publish\n" });
  return (await scene.review(pull)).result;
}

test("a tree that GitHub cuts short is listed folder by folder", async () => {
  const { findings, unread } = await reviewAmongFolders(5);
  expect(unread).toEqual([]);
  expect(findings.map(({ rule }) => rule)).toContain("agent-config/script-changed");
});

test("a tree that cannot be listed whole makes the review incomplete", async () => {
  const { complete, unread } = await reviewAmongFolders(70);
  expect(complete).toBe(false);
  expect(unread).toEqual([
    { path: "(whole change)", reason: expect.stringContaining("too many files to list") },
  ]);
});
