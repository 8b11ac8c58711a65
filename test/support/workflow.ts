export const WORKFLOW = ".github/workflows/ci.yml";

export const CHECKOUT = "- uses: actions/checkout@v4";
export const COMMIT = "5d1a7c0e9b3f".repeat(4).slice(0, 40);

/** The files of a sample with one workflow of one job. Its steps start at line 6. */
export function workflow(on: string, ...steps: string[]): Record<string, string> {
  return workflowWith(on, "runs-on: ubuntu-latest", ...steps);
}

/** The same, with one line of the job's own settings, such as `if: …`. */
export function workflowWith(
  on: string,
  setting: string,
  ...steps: string[]
): Record<string, string> {
  const opening = [`on: ${on}`, "jobs:", "  build:", `    ${setting}`, "    steps:"];
  return { [WORKFLOW]: [...opening, ...steps.map((line) => `      ${line}`), ""].join("\n") };
}

/** A composite action with the input `text`. Its steps start at line 5. */
export function compositeAction(...steps: string[]): string {
  const opening = ["inputs: { text: {} }", "runs:", "  using: composite", "  steps:"];
  return [...opening, ...steps.map((line) => `    ${line}`), ""].join("\n");
}

/** A step that uses an action, with a line for each input. */
export function uses(action: string, ...inputs: string[]): string[] {
  return [
    `- uses: ${action}`,
    ...(inputs.length > 0 ? ["  with:"] : []),
    ...inputs.map((line) => `    ${line}`),
  ];
}
