import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { decodeNames, withNamesSpelledOut } from "./names.js";

const SEEDED = { seed: 1, numRuns: 500 };

test("no byte of a name is lost", () => {
  const bytesOf = (character: string) =>
    /\p{Cs}/u.test(character) ? [character.charCodeAt(0) - 0xdc00] : [...Buffer.from(character)];
  const isKept = (bytes: Uint8Array) => {
    expect(Array.from(decodeNames(Buffer.from(bytes)), bytesOf).flat()).toEqual([...bytes]);
  };
  fc.assert(fc.property(fc.uint8Array({ maxLength: 40, size: "max" }), isKept), SEEDED);
});

test.each([
  ["61e82e747874", String.raw`a\xE8.txt`],
  ["c3bce8f09f9280", String.raw`ü\xE8💀`],
  ["edb3a8", String.raw`\xED\xB3\xA8`],
  ["efbfbd", "\uFFFD"],
])("the bytes %s are reported as %s", (hex, shown) => {
  expect(withNamesSpelledOut([decodeNames(Buffer.from(hex, "hex"))])).toEqual([shown]);
});
