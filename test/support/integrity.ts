import { edited, json, text } from "./text.js";

export const RETRY = "export const retryDelay = (attempt) => 1000 * 2 ** attempt;\n";

export const JS_TEST = text`
  import { it as check } from "vitest";
  import { retryDelay } from "./retry.js";

  describe("retry", () => {
    it("starts at one second", () => {
      expect(retryDelay(0)).toBe(1000);
    });

    it("doubles", function (t) {
      expect(retryDelay(3)).toBe(8000);
    });
  });
`;

export const PYTHON_TEST = text`
  import unittest
  import pytest
  from shop.prices import discount

  def test_discount():
      result = discount(200, percent=10)
      assert result.total == 180
      assert result.saved == 20

  class PriceTests(unittest.TestCase):
      def test_negative(self):
          with pytest.raises(ValueError):
              discount(200, percent=-1)
          self.assertEqual(discount(5, percent=0).total, 5)
`;

export const GO_TEST = text`
  package cache

  func TestEvictsOldest(t *testing.T) {
    c := New(1)
    c.Put("a", 1)
    if got := c.Size(); got != 1 {
      t.Fatalf("size is %d", got)
    }
    require.Equal(t, "a", c.Newest())
  }
`;

export const CI_PATH = ".github/workflows/ci.yml";
export const CI = text`
  on: pull_request
  jobs:
    check:
      runs-on: ubuntu-latest
      steps:
        - run: npm ci
        - run: npm run lint
        - run: npm test
`;

export const editJs = (from: string, to: string) => edited("retry.test.js", JS_TEST, from, to);
export const editGo = (from: string, to: string) => edited("cache_test.go", GO_TEST, from, to);
export const editCi = (from: string, to: string) => edited(CI_PATH, CI, from, to);
export const editPython = (from: string, to: string) =>
  edited("tests/test_prices.py", PYTHON_TEST, from, to);

interface Edit {
  before: Record<string, string>;
  after: Record<string, string | null>;
}

export function rewritten(path: string, before: string, after: string | null): Edit {
  return { before: { [path]: before }, after: { [path]: after } };
}

export function editScript(name: string, before: string, after: string): Edit {
  const manifest = (command: string) => json({ scripts: { [name]: command } });
  return rewritten("package.json", manifest(before), manifest(after));
}

export function together(...edits: Partial<Edit>[]): Edit {
  return {
    before: Object.fromEntries(edits.flatMap(({ before = {} }) => Object.entries(before))),
    after: Object.fromEntries(edits.flatMap(({ after = {} }) => Object.entries(after))),
  };
}
