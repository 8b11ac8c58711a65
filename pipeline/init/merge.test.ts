import { expect, test } from "@jest/globals";
import { UnreadableError } from "../../core/errors.js";
import { crlf } from "../../test/support/text.js";
import { mergeJson } from "./merge-json.js";
import { mergeToml } from "./merge-toml.js";
import type { Wish } from "./wishes.js";

const JSON_WISHES: Wish[] = [
  { keys: ["deny"], value: ["a", "b"] },
  { keys: ["box", "on"], value: true },
];
const TOML_WISHES: Wish[] = [
  { keys: ["mode"], value: "safe", unless: "profile" },
  { keys: ["servers", "remit"], value: { command: "remit" } },
];
const TABLE = '\n[servers.remit]\ncommand = "remit"\n';
const json = (saved: string) => mergeJson("a.json", saved, JSON_WISHES);
const toml = (saved: string) => mergeToml("a.toml", saved, TOML_WISHES);

test.each([
  [
    "comments and tabs",
    json,
    '{\n\t"deny": [\n\t\t"a" // ours, kept\n\t] // end\n}\n',
    '{\n\t"deny": [\n\t\t"a", // ours, kept\n\t\t"b"\n\t], // end\n\t"box": {\n\t\t"on": true\n\t}\n}\n',
  ],
  [
    "trailing commas",
    json,
    '{\n    "deny": ["b",],\n}\n',
    '{\n    "deny": ["b", "a",],\n    "box": {\n        "on": true\n    },\n}\n',
  ],
  [
    "the last of two equal keys",
    json,
    '{"box": {"on": true}, "box": {"x": 1}}\n',
    '{"box": {"on": true}, "box": {"x": 1, "on": true}, "deny": ["a","b"]}\n',
  ],
  [
    "only a comment",
    json,
    "// Ours\n",
    '// Ours\n{\n  "deny": [\n    "a",\n    "b"\n  ],\n  "box": {\n    "on": true\n  }\n}\n',
  ],
  [
    "keys above a table",
    toml,
    "a = [\n  1,\n] # ours\n\n# Theirs\n[b]\nc = 1\n",
    `a = [\n  1,\n] # ours\nmode = "safe"\n\n# Theirs\n[b]\nc = 1\n${TABLE}`,
  ],
  [
    "a schema line and tables",
    toml,
    "#:schema x\n[servers.b]\nc = 1\n",
    `#:schema x\nmode = "safe"\n[servers.b]\nc = 1\n${TABLE}`,
  ],
])("merges into %s, however it is saved, and only once", (_, merge, saved, text) => {
  expect(merge(saved)).toEqual({ text, kept: [] });
  expect(merge(`\uFEFF${crlf(saved)}`).text).toBe(`\uFEFF${crlf(text)}`);
  expect(merge(text)).toEqual({ text, kept: [] });
});

test.each([
  ["other values", json, '{"deny": "all", "box": {"on": false}}', /is kept as it is/],
  ["another shape", json, '{"deny": ["a", "b"], "box": false}', /`box.on` is left out/],
  ["a rival key", toml, `profile = "x"\n${TABLE}`, /conflict with `profile`/],
  ["an inline table", toml, 'mode = "safe"\nservers = { b = 1 }\n', /`servers.remit` is left out/],
])("keeps %s, and says so", (_, merge, saved, note) => {
  const { text, kept } = merge(saved);
  expect(text).toBe(saved);
  expect(kept.join()).toMatch(note);
});

test("finds an editor's dotted key in its nested form", () => {
  const saved = '{"chat": {"box": "off"}}';
  expect(
    mergeJson(".vscode/settings.json", saved, [{ keys: ["chat.box"], value: "on" }]).text,
  ).toBe(saved);
});

test.each([
  [json, '{"a": '],
  [json, "[]"],
  [toml, "a = "],
])("refuses what it cannot parse (%#)", (merge, saved) => {
  expect(() => merge(saved)).toThrow(UnreadableError);
});
