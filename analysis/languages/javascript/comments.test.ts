import { expect, test } from "@jest/globals";
import { Document } from "../../../core/document.js";
import { commentRangesOf } from "./parse.js";

test.each([
  ["between any two tokens", "f(/* a */); [/* b */]; // c", ["/* a */", "/* b */", "// c"]],
  ["that hold quotes", "// it's\n/* \"`\n*/ a;", ["// it's", '/* "`\n*/']],
  ["and none in a string or pattern", "a = '// a' + /[/*]/; // b", ["// b"]],
  ["in a template's holes alone", "`// a ${b /* c */} /* d */`;", ["/* c */"]],
  ["and none in a first line for the shell", "#!/bin/a /* // b\n// c", ["// c"]],
  ["in markup's braces alone", "<a b='// c'>// d {/* e */}</a>;", ["/* e */"]],
])("finds comments %s", (_, text, comments) => {
  const ranges = commentRangesOf(new Document("a.jsx", text));
  expect(ranges.map((range) => text.slice(...range))).toEqual(comments);
});
