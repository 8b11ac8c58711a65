// The API speaks JSON, so each byte of a name that is not UTF-8 arrives as U+FFFD.
import { expect, test } from "@jest/globals";
import { rawByte } from "../stand-in/git-repository.js";
import { checkOf, ENFORCE, Scene, summaryOf } from "../support/on-github.js";

const scene = new Scene();
const [FIRST, SECOND, REPLACEMENT] = [rawByte(0xe8), rawByte(0xe9), "\ufffd"];
const SECRET = `token = ${["ghp", "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"].join("_")}\n`;
const HARMLESS = "Nothing to see.\n";

test.each([
  ["is not UTF-8", `a${FIRST}.txt`],
  ["holds U+FFFD", `a${REPLACEMENT}.txt`],
])("a file whose name %s is read", async (_what, path) => {
  const { result } = await scene.review(scene.agentPull(scene.repository(), { [path]: SECRET }));
  expect(result).toMatchObject({
    complete: true,
    verdict: "block",
    findings: [{ path: `a${REPLACEMENT}.txt` }],
  });
});

test.each([
  [
    "a later one that is added too",
    {},
    { [`a${FIRST}.txt`]: SECRET, [`a${SECOND}.txt`]: HARMLESS },
  ],
  [
    "an earlier one that is added too",
    {},
    { [`a${FIRST}.txt`]: HARMLESS, [`a${SECOND}.txt`]: SECRET },
  ],
  ["an unchanged one", { [`a${SECOND}.txt`]: HARMLESS }, { [`a${FIRST}.txt`]: SECRET }],
  ["one with a real U+FFFD", { [`a${REPLACEMENT}.txt`]: HARMLESS }, { [`a${FIRST}.txt`]: SECRET }],
  [
    "one that is removed",
    { [`a${SECOND}.txt`]: SECRET + HARMLESS.repeat(50) },
    { [`a${SECOND}.txt`]: null, [`a${FIRST}.txt`]: SECRET },
  ],
  [
    "one in a folder with a real U+FFFD",
    { [`a${REPLACEMENT}/b.txt`]: HARMLESS },
    { [`a${FIRST}/b.txt`]: SECRET },
  ],
])("a file whose name reads like %s is unread, and says why", async (_what, base, change) => {
  const pull = scene.agentPull(scene.repository({ ...ENFORCE, ...base }), change);
  const { result } = await scene.review(pull);
  expect(result.unread).toMatchObject([
    { path: expect.stringContaining(`a${REPLACEMENT}`), reason: expect.stringContaining("UTF-8") },
  ]);
  expect(checkOf(pull)).toMatchObject({
    conclusion: "failure",
    title: expect.stringContaining("Incomplete"),
  });
  expect(summaryOf(pull)).toContain("UTF-8");
});

test("other files beside such a pair are read as usual", async () => {
  const pair = { [`a${FIRST}.txt`]: HARMLESS, [`a${SECOND}.txt`]: HARMLESS };
  const pull = scene.agentPull(scene.repository(pair), { "è/é.txt": SECRET });
  expect((await scene.review(pull)).result).toMatchObject({ complete: true, verdict: "block" });
});
