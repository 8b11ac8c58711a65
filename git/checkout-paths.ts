import { resolveCommit } from "./refs.js";
import { Repository } from "./repository.js";
import { GitSource } from "./source.js";

/** The files of the commit that is checked out. */
export async function listCheckoutPaths(directory: string): Promise<string[]> {
  const repository = await Repository.open(directory);
  const { entries } = await new GitSource(repository).listTree(
    await resolveCommit(repository, "HEAD", "HEAD"),
  );
  return entries.map(({ path }) => path);
}
