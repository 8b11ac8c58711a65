import type { PullOptions, PullRequest, Repository } from "../../test/stand-in/index.js";
import { AGENTS, PROJECT, type SampleAgent, type SampleChange } from "./sample-changes.js";

export function openChange(
  repository: Repository,
  agent: SampleAgent,
  { title, work, slip }: SampleChange,
  options: PullOptions = {},
): PullRequest {
  const { author, branch, mark } = AGENTS[agent];
  const isBot = repository.world.accounts.get(author).type === "Bot";
  const trailer = isBot ? "Co-authored-by: maintainer <maintainer@users.invalid>" : mark;
  const steps = [...(work ? [{ subject: title, files: work }] : []), ...(slip ? [slip] : [])];
  return repository.openPull({
    author,
    title,
    head: `${branch}/change-${repository.issues.length + 1}`,
    commits: steps.map(({ subject, files }) => ({ message: `${subject}\n\n${trailer}`, files })),
    ...options,
  });
}

export function undoSlip(pull: PullRequest, { slip }: SampleChange): void {
  const paths = Object.keys(slip?.files ?? {});
  const files = Object.fromEntries(paths.map((path) => [path, PROJECT[path] ?? null]));
  pull.push({ message: "Undo what was flagged", files });
}
