/** A small project, and a change that does what its title asks. Scope tests add their drift to it. */
export const RETRY = "src/mail/retry.js";
export const INVOICE = "src/billing/invoice.js";
export const WORKFLOW = ".github/workflows/ci.yml";

export const retry = (delay = "1000 * 2 ** attempt") =>
  `export function retryDelay(attempt) {\n  return ${delay};\n}\n`;

export const invoice = (fee = 5) =>
  `const LATE_FEE = ${fee};\n\nexport function invoiceTotal(price) {\n  return price + LATE_FEE;\n}\n`;

export const workflow = (node = 20, more = "") =>
  `on: push\njobs:\n  test:\n    steps:\n      - uses: actions/setup-node@v4\n        with:\n          node-version: ${node}\n${more}`;

export const TITLE = "Cap the mail retry delay at one minute";
export const PROJECT = { [RETRY]: retry(), [INVOICE]: invoice(), [WORKFLOW]: workflow() };
export const CAPPED = retry("Math.min(1000 * 2 ** attempt, 60_000)");

type Files = Record<string, string>;

/** The asked-for change, with more edits beside it and more files under it. */
export function mailChange(after: Record<string, string | null> = {}, before: Files = {}) {
  return { title: TITLE, before: { ...PROJECT, ...before }, after: { [RETRY]: CAPPED, ...after } };
}
