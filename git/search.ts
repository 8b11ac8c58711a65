import { GitError } from "./errors.js";
import type { Repository } from "./repository.js";

/** Each option overrules a setting or an attribute that could hide a file or start a program. */
const GREP = [
  "grep",
  "--fixed-strings",
  "--text",
  "--no-textconv",
  "--no-recurse-submodules",
  "--no-color",
  "--files-with-matches",
  "-z",
];

/** The files of a commit that hold any of the words. The words travel as input, not as arguments. */
export async function grep(
  repository: Repository,
  commit: string,
  words: readonly string[],
): Promise<string[]> {
  try {
    const listing = await repository.text([...GREP, "-f", "-", commit, "--"], words.join("\n"));
    return listing
      .split("\0")
      .slice(0, -1)
      .map((name) => name.slice(`${commit}:`.length));
  } catch (error) {
    // Where nothing matches, git fails without a complaint.
    if (error instanceof GitError && error.complaint === "") return [];
    throw error;
  }
}
