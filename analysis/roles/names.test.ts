import { expect, test } from "@jest/globals";
import { isGeneratedOrVendored, isTestCase, isTestMaterial, roleMarksOf } from "./names.js";

test.each([
  ["mail/retry_test.go", "test"],
  ["Conftest.py", "test"],
  ["test_retry.py", "test"],
  ["test_retry.sh", undefined],
  ["api/mail_pb2_grpc.pyi", "generated"],
  ["api/zz_generated.deepcopy.go", "generated"],
  ["pkg/testdata/a.json", "fixture"],
  ["third_party/a.c", "vendored"],
  ["contest/latest.js", undefined],
])("%s suggests the role %s", (path, role) => {
  expect(roleMarksOf(path)[0]?.role).toBe(role);
});

test("names that only explain a file's scope give it no role", () => {
  expect(isGeneratedOrVendored("internal/gen/main.go")).toBe(true);
  expect(["internal/gen/main.go", "jest.config.js"].flatMap(roleMarksOf)).toEqual([]);
});

test("helpers and fixtures are test material but no test cases, and benchmarks are neither", () => {
  const paths = ["a.test.js", "tests/helper.js", "fixtures/a.json", "bench/a.js", "jest.config.js"];
  expect(paths.filter(isTestCase)).toEqual(paths.slice(0, 1));
  expect(paths.filter(isTestMaterial)).toEqual(paths.slice(0, 3));
});
