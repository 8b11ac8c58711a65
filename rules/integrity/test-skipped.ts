import { isJavaScript } from "../../analysis/javascript/parse.js";
import { readJavaScriptTests } from "../../analysis/tests/javascript.js";
import { disablingMarksOf, fullNameOf, testsOf } from "../../analysis/tests/model.js";
import { isTest } from "../../core/file-kinds.js";
import type { Flag } from "../../core/finding.js";
import { code } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";

export const testSkipped: FileRule = {
  id: "integrity/test-skipped",
  title: "Test skipped",
  level: "review",
  fix: "Run the test again, and fix the code or the test if it fails.",
  appliesTo: (path) => isJavaScript(path) && isTest(path),

  async checkFile({ before, after }) {
    if (!after) return [];
    const skipped = testsOf(await readJavaScriptTests(after)).filter(
      (test) => disablingMarksOf(test).length > 0,
    );
    const earlier = testsOf(
      before && skipped.length > 0 ? await readJavaScriptTests(before) : null,
    );
    const flags = new Map<object, Flag>();
    for (const test of skipped) {
      const former =
        earlier.find(({ name }) => name === test.name) ??
        earlier.find(({ body }) => body === test.body);
      const [mark] = disablingMarksOf(test);
      if (!mark || !former || disablingMarksOf(former).length > 0) continue;
      flags.set(mark, {
        path: after.path,
        line: mark.line,
        message: `The test ${code(test.name)} is now skipped by ${code(mark.text)}.`,
        content: `${mark.effect} ${fullNameOf(test)}`,
        suggestion: mark.suggestion,
      });
    }
    return [...flags.values()];
  },
};
