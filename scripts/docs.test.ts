import { expect, test } from "@jest/globals";
import { readFileSync } from "node:fs";
import { generatedPages } from "./docs.js";

test("the generated pages are current; if not, run `npm run docs`", async () => {
  for (const { file, text } of await generatedPages())
    expect(readFileSync(file, "utf8")).toBe(text);
});
