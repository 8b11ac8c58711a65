import { expect, test } from "@jest/globals";
import { crlf } from "../../test/support/text.js";
import { CLAUDE_HOOK, hookMends, hookWish } from "./hooks.js";
import { mendJson, removing } from "./mend-json.js";
import { mergeJson } from "./merge-json.js";

const remove = (saved: string) => mendJson("a.json", saved, [removing("tools", "exclude", "old")]);
const tools = (entries: string) => `{"tools": {${entries}}}\n`;

test.each([
  ["the first item", '"exclude": ["old","a"]', '"exclude": ["a"]'],
  ["the last item, twice", '"exclude": ["a", "old", "old"]', '"exclude": ["a" ]'],
  ["a trailing comma", '"exclude": [\n"a",\n"old",\n]', '"exclude": [\n"a",\n]'],
  [
    "comments",
    '"exclude": [\n"a" /* , */, // ours\n"old"\n]',
    '"exclude": [\n"a" /* , */ // ours\n]',
  ],
  ["the whole list", '\n"a": 1,\n"exclude": [\n"old"\n]\n', '\n"a": 1\n'],
  ["a list with a comment", '"exclude": [\n// Ours\n"old"\n]', '"exclude": [\n// Ours\n]'],
  ["nothing", '"allowed": ["old"]', '"allowed": ["old"]'],
])("removes an outdated entry, however it is saved: %s", (_, saved, mended) => {
  const squeezed = (text: string) => text.replace(/ +\]/, " ]");
  expect(squeezed(remove(tools(saved)))).toBe(tools(mended));
  expect(squeezed(remove(`\uFEFF${crlf(tools(saved))}`))).toBe(`\uFEFF${crlf(tools(mended))}`);
});

const group = (matcher: string, ...commands: string[]) => ({
  matcher,
  hooks: commands.map((command) => ({ type: "command", command })),
});
const FORMER = "remit check-command --hook";

test.each([
  [
    "beside the user's own",
    group("Bash", "./guard", FORMER),
    group("Bash", "./guard", `${FORMER}; exit 0`),
  ],
  ["under the user's matcher", group("*", FORMER), group("*", `${FORMER}; exit 0`)],
  ["in the user's wrapping", group("Bash", `npx ${FORMER}`), group("Bash", `npx ${FORMER}`)],
])("of a hook %s, mends only what Remit wrote, and says so", (_, saved, mended) => {
  const settings = (entry: object) => JSON.stringify({ hooks: { PreToolUse: [entry] } });
  const text = mendJson("a.json", settings(saved), hookMends(CLAUDE_HOOK));
  expect(mergeJson("a.json", text, [hookWish(CLAUDE_HOOK)])).toEqual({
    text: settings(mended),
    kept: [expect.stringMatching(/in another form.*Bash\|Monitor\|PowerShell/)],
  });
});
