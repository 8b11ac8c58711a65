import { testRule } from "../../test/support/test-rule.js";
import { WORKFLOW } from "../../test/support/workflow.js";
import { permissionsWidened } from "./permissions-widened.js";

const file = (
  top: string | null,
  jobs: Record<string, string | null> = { test: null, lint: null },
) => {
  const job = ([id, own]: [string, string | null]) =>
    `  ${id}: { ${own ? `permissions: ${own}` : "steps: []"} }`;
  const lines = [
    "on: push",
    top ? `permissions: ${top}` : "",
    "jobs:",
    ...Object.entries(jobs).map(job),
  ];
  return { [WORKFLOW]: `${lines.join("\n")}\n` };
};
const READ = "{ contents: read }";
const WRITE = "{ contents: write }";

testRule(permissionsWidened, {
  flagged: {
    "read turned into write, once for all jobs": {
      before: file(READ),
      after: file(WRITE),
      finds: {
        line: 2,
        level: "review",
        message:
          "Grants `contents: write` to the jobs `test` and `lint`. Every step and action there can now push commits, tags and releases.",
      },
    },
    "one job's access spread to all": {
      before: file(READ, { test: null, lint: WRITE }),
      after: file(WRITE),
      finds: { level: "review" },
    },
    "write-all in a new workflow": { after: file("write-all"), finds: { level: "review" } },
    "id-token, which no default gives": {
      before: file(null),
      after: file("{ id-token: write }"),
      finds: { level: "review" },
    },
    "a block that is removed": {
      before: file(READ),
      after: file(null),
      finds: { line: 2, side: "base" },
    },
    "a lesser scope": {
      before: file(READ),
      after: file("{ issues: write }"),
      finds: { level: "warn" },
    },
    "a new job that can push": {
      before: file(READ, { a: null }),
      after: file(READ, { a: null, b: WRITE }),
      finds: { level: "warn" },
    },
  },
  quiet: {
    "a first block": { before: file(null), after: file(WRITE) },
    "a narrower block": { before: file("write-all"), after: file(WRITE) },
    "access moved down to one job": {
      before: file(WRITE),
      after: file(READ, { test: null, lint: WRITE }),
    },
    "a renamed job": { before: file(READ, { old: WRITE }), after: file(READ, { release: WRITE }) },
    "a new workflow with named scopes": { after: file(WRITE) },
  },
});
