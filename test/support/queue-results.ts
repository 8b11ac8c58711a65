// Results of the real engine, one for each standing that the queue knows.
import type { ReviewResult } from "../../core/result.js";
import { sampleCommit } from "./memory-change.js";
import { reviewSample, type Sample } from "./review-sample.js";

export const FORBIDDING_POLICY = { ".github/remit.yml": "scope:\n  forbid: [infra/**]\n" };

const TEST = 'test("gives up", () => {\n  expect(send()).toBe(false);\n});\n';

export const BY_CLAUDE = {
  commits: [sampleCommit({ message: "Update\n\nCo-authored-by: Claude <noreply@anthropic.com>" })],
};

export function blocking(path = "infra/main.tf", more: Sample = {}): Promise<ReviewResult> {
  return reviewSample({ before: FORBIDDING_POLICY, after: { [path]: "size = 2\n" }, ...more });
}

export function needingDecision(path = "src/mail.test.js", more: Sample = {}) {
  const after = { [path]: TEST.replace("test(", "test.skip(") };
  return reviewSample({ before: { [path]: TEST }, after, ...more });
}

export function outsideScope(path = "lib/clock.txt"): Promise<ReviewResult> {
  return reviewSample({ after: { [path]: "tick\n" }, scope: ["src/**"] });
}

export function incomplete(): Promise<ReviewResult> {
  return reviewSample({ after: { ".claude/settings.json": "{ broken" } });
}

export function clean(): Promise<ReviewResult> {
  return reviewSample({ before: { "README.md": "One\n" }, after: { "README.md": "Two\n" } });
}

export function atHead(result: ReviewResult, head: string): ReviewResult {
  return { ...result, change: { ...result.change, head } };
}
