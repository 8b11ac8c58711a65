import { expect, test } from "@jest/globals";
import type { Decision } from "../../core/triage/decision.js";
import { commandInjection } from "../../rules/code/command-injection.js";
import { HEAD } from "../support/memory-change.js";
import { reviewSample } from "../support/review-sample.js";
import { text } from "../support/text.js";

const PATH = "src/scanner.js";
const IMPORT = 'import { execSync } from "node:child_process";\n';

const scanner = (name: string) => text`
  export class ${name} {
    scan(address) {
      return this.clone(address);
    }

    clone(url) {
      return execSync("git clone " + url);
    }
  }
`;

/** The digest is the one that the first release gave. It named `url` as the input. */
const ACCEPTED: Decision = {
  kind: "accept",
  finding: {
    digest: "5e5386e2fc38463bc4690ce9eca01297e05399800e86eae6f91a378a26b8c47c",
    rule: "code/command-injection",
    level: "warn",
    path: PATH,
  },
  source: "comment:1:0",
  by: "maintainer",
  at: "2026-06-01T10:00:00Z",
  head: HEAD,
  policy: "digest",
  reason: "Only we call it",
};

function review(source: string) {
  return reviewSample({ after: { [PATH]: IMPORT + source }, decisions: [ACCEPTED] }, [
    commandInjection,
  ]);
}

test("a decision holds although another of the sink's inputs is now named", async () => {
  expect(await review(scanner("Scanner"))).toMatchObject({
    findings: [],
    decided: [{ message: expect.stringContaining("`address`") }],
  });
});

test("it covers neither a copy of that code nor another command", async () => {
  const copied = await review(scanner("Scanner") + scanner("Copy"));
  expect([copied.decided.length, copied.findings.length]).toEqual([1, 1]);
  expect((await review(scanner("Scanner").replace("git clone", "git pull"))).decided).toEqual([]);
});
