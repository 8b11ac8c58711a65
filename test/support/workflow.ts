export const WORKFLOW = ".github/workflows/ci.yml";

/** The files of a sample with one workflow of one job. Its steps start at line 6. */
export function workflow(on: string, ...steps: string[]): Record<string, string> {
  const opening = [`on: ${on}`, "jobs:", "  build:", "    runs-on: ubuntu-latest", "    steps:"];
  return { [WORKFLOW]: [...opening, ...steps.map((line) => `      ${line}`), ""].join("\n") };
}
