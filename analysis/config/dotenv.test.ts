import { expect, test } from "@jest/globals";
import { Document } from "../../core/document.js";
import { parseDotenv } from "./dotenv.js";

test("reads exports, quotes and comments, and lets the last assignment count", () => {
  const source = '# A=0\r\nA=1\r\nexport B = "x # y" # note\r\nstray\r\nA=2 # note\r\n';
  const entries = parseDotenv(new Document(".env", source)).entries;
  expect(entries.map(([name, { text, line }]) => [name, text, line])).toEqual([
    ["A", "2", 5],
    ["B", "x # y", 3],
  ]);
});
