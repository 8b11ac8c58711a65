import type { ReviewResult } from "../../core/result.js";
import { sampleCommit } from "./memory-change.js";
import { FORBIDDING_POLICY } from "./queue-results.js";
import { reviewSample } from "./review-sample.js";

/** Would add an element from text, from an attribute's value, or from the page's title. */
export const MARKUP = `"'></title></code><img id=planted src=x onerror=alert(1)>`;
export const HOSTILE_TITLE = `=1+1 ${MARKUP}\u202E`;
const HOSTILE_PATH = `infra/${MARKUP}.txt`;
export const HOSTILE_REASON = `@SUM(A1);=2+2,"${MARKUP}`;

/** A result with markup in every text that a pull request can reach. */
export async function hostileResult(): Promise<ReviewResult> {
  const author = { name: MARKUP, email: "author@example.invalid" };
  const message = `${MARKUP}\n\nCo-authored-by: Claude <noreply@anthropic.com>`;
  const result = await reviewSample({
    before: FORBIDDING_POLICY,
    after: { [HOSTILE_PATH]: MARKUP, "-2+3.txt": "text" },
    scope: ["src/**"],
    title: HOSTILE_TITLE,
    commits: [sampleCommit({ author, message })],
  });
  const findings = result.findings.map((finding) => ({
    ...finding,
    line: 1,
    message: `${finding.message} ${MARKUP}`,
    excerpt: { firstLine: 1, lines: [MARKUP, "long".repeat(500)] },
    suggestion: MARKUP,
    trace: [{ path: HOSTILE_PATH, line: 1, note: MARKUP }],
  }));
  return {
    ...result,
    findings,
    complete: false,
    unread: [{ path: HOSTILE_PATH, reason: MARKUP }],
    notices: [MARKUP],
    provenance: { ...result.provenance, logUrl: "javascript:alert(1)" },
  };
}
