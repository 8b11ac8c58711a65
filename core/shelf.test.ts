import { expect, test } from "@jest/globals";
import { BoundedShelf } from "./shelf.js";

test("what is larger than the whole shelf leaves the rest on it", () => {
  const shelf = new BoundedShelf<string>(5, (text) => text.length);
  shelf.set("small", "abc");
  shelf.set("huge", "abcdef");
  expect([shelf.get("small"), shelf.get("huge"), shelf.size]).toEqual(["abc", undefined, 3]);
});
