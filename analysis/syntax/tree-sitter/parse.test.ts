import { expect, test } from "@jest/globals";
import { Document } from "../../../core/document.js";
import { grammar as go } from "../../languages/go/grammar.js";
import { grammar as python } from "../../languages/python/grammar.js";
import { timeParsersBy, withSyntaxTree } from "./parse.js";

test("parses Python, with the document's offsets after an emoji", async () => {
  const document = new Document("a.py", 'a = "🎉"\r\nrun(a)\r\n');
  const start = await withSyntaxTree(document, python, (root) => root.lastChild?.startIndex);
  expect(start).toBe(document.text.indexOf("run"));
});

test("parses Go", async () => {
  const document = new Document("a.go", "package a\nfunc run() {}");
  const type = await withSyntaxTree(document, go, (root) => root.lastNamedChild?.type);
  expect(type).toBe("function_declaration");
});

test("a partial parse is unread", async () => {
  const document = new Document("a.py", "a = 1\nb = = 2\n");
  await expect(withSyntaxTree(document, python, () => null)).rejects.toThrow(
    "It does not parse at line 2.",
  );
});

test("a parse that outlasts the lent clock is unread, and the next file is read", async () => {
  let now = 0;
  timeParsersBy(() => (now += 1000));
  const errors = new Document("a.py", `f(a${"<!--".repeat(10_000)}b)`);
  await expect(withSyntaxTree(errors, python, () => null)).rejects.toThrow(
    "It takes over 15 s to parse.",
  );
  expect(await withSyntaxTree(new Document("b.py", "a = 1"), python, (root) => root.text)).toBe(
    "a = 1",
  );
  timeParsersBy(() => 0);
});
