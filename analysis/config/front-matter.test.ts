import { expect, test } from "@jest/globals";
import { Document } from "../../core/document.js";
import { parseFrontMatter } from "./front-matter.js";

const toolsIn = (source: string) =>
  parseFrontMatter(new Document("SKILL.md", source), ["tools"]).get("tools");

test.each([
  ["valid YAML", "---\nname: &all Bash\ntools: *all\n---\n", "Bash"],
  ["a fault under another key", "---\nname: Use when: asked\ntools: Bash\n---\n", "Bash"],
  ["a value that is not YAML", "---\r\nname: a\r\ntools: Bash(git: *)\r\n---", "Bash(git: *)"],
])("reads front matter with %s", (_, source, value) => {
  expect(toolsIn(source)).toMatchObject({ text: value, line: 3 });
});

test("takes nothing from the body", () => {
  expect(toolsIn("# Title\n---\ntools: Bash\n---\n")).toBeUndefined();
  expect(toolsIn("---\nname: a\n---\ntools: Bash\n")).toBeUndefined();
});

test("refuses a wanted block that does not parse", () => {
  expect(() => toolsIn("---\ntools:\n  - [a\n---\n")).toThrow("not valid YAML");
});
