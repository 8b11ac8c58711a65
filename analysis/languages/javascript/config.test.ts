import { expect, test } from "@jest/globals";
import { Document } from "../../../core/document.js";
import { parseJavaScriptConfig } from "./config.js";

const exportedBy = async (text: string) =>
  (await parseJavaScriptConfig(new Document("a.config.ts", text))).items[0];

test.each([
  "export default { a: -1 } satisfies B",
  "const c = { a: -1 }; export { c as default }",
  "module.exports = { ...{ a: -1 } }",
])("reads what `%s` exports", async (text) => {
  expect((await exportedBy(text))?.get("a")?.scalar).toBe(-1);
});

// Findings' ids are made of these.
test("a computed key has no name, and a hole is no item", async () => {
  const config = await exportedBy("export default { [dirs.core]: [1, , 2] }");
  expect(config?.get("null")?.items.map(({ scalar }) => scalar)).toEqual([1, 2]);
});
