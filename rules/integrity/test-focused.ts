import { readTestChanges } from "../../analysis/tests/changes.js";
import { type Block, fullNameOf } from "../../analysis/tests/model.js";
import { extraItems, groupBy } from "../../core/collections.js";
import { code } from "../../core/prose.js";
import type { ChangeRule } from "../../core/rule.js";

export const testFocused: ChangeRule = {
  id: "integrity/test-focused",
  title: "Test focused",
  level: "review",
  fix: "Remove the focus, so that every test runs.",

  async checkChange(context) {
    const { edits } = await readTestChanges(context);
    const now = edits.flatMap(({ after }) => focusesIn(after));
    const earlier = edits.flatMap(({ before }) => focusesIn(before));
    const renamed = extraItems(earlier, now, ({ block }) => block.name);
    const added = extraItems(now, earlier, ({ block }) => block.name);
    // One alias may focus many tests.
    const byMark = groupBy(
      extraItems(added, renamed, ({ block }) => block.body),
      ({ block, mark }) => JSON.stringify([block.path, mark]),
    );
    return [...byMark.values()].map(([{ block, mark }]) => ({
      path: block.path,
      line: mark.line,
      message: `${code(mark.text)} focuses the ${block.kind} ${code(block.name)}, so the tests that are not focused stop running.`,
      content: fullNameOf(block),
      suggestion: mark.suggestion,
    }));
  },
};

function focusesIn(blocks: Block[]) {
  return blocks.flatMap((block) =>
    block.marks.filter(({ effect }) => effect === "focus").map((mark) => ({ block, mark })),
  );
}
