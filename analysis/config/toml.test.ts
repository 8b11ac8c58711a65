import { expect, test } from "@jest/globals";
import { Document } from "../../core/document.js";
import { crlf, text } from "../../test/support/text.js";
import { parseToml } from "./toml.js";

const parse = (source: string) => parseToml(new Document("config.toml", source));
const SOURCE = text`
  title = "🎉" # comment
  a.b = 1
  [servers."my docs"]
  args = [
    "-y",
    { deep = true },
  ]
  [[hooks.Stop]]
  [[hooks.Stop.hooks]]
  command = 'one'
  [[hooks.Stop]]
  since = 2026-01-02
`;

test("reads dotted keys, inline tables and lists of tables", () => {
  expect(JSON.parse(JSON.stringify(parse(SOURCE)))).toEqual({
    title: "🎉",
    a: { b: 1 },
    servers: { "my docs": { args: ["-y", { deep: true }] } },
    hooks: { Stop: [{ hooks: [{ command: "one" }] }, { since: "2026-01-02" }] },
  });
});

test.each([SOURCE, crlf(SOURCE)])("knows the place of each value", (source) => {
  const server = parse(source).get("servers", "my docs");
  const argument = server?.get("args")?.items[0];
  expect([server?.line, argument?.line]).toEqual([3, 5]);
  expect(SOURCE.slice(argument?.span.start, argument?.span.end)).toBe('"-y"');
});

test("refuses what is not TOML, and what is nested without end", () => {
  expect(() => parse("a = 1\na = 2\n")).toThrow("not valid TOML at line 2");
  expect(() => parse(`a = ${"[".repeat(50_000)}${"]".repeat(50_000)}`)).toThrow("too deeply");
  expect(() => parse(`${"a.".repeat(500)}a = 1`)).toThrow("too deeply");
});
