import { RemitError } from "../core/errors.js";
import { runGit } from "./process.js";
import { Repository } from "./repository.js";

/** The top folder of the working tree that a folder is in. */
export async function findCheckoutRoot(directory: string): Promise<string> {
  await Repository.open(directory);
  const answer = await runGit(["-C", directory, "rev-parse", "--show-toplevel"]).catch(() => {
    throw new RemitError("This repository has no working tree.", "Run Remit in a checkout.");
  });
  return answer.toString().replace(/\n$/, "");
}

/** Those of some files that are in the working tree, but that git ignores. */
export async function listIgnored(root: string, paths: string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  const options = ["-z", "--others", "--ignored", "--exclude-standard"];
  const listing = await runGit([
    "-C",
    root,
    "-c",
    "core.fsmonitor=",
    "ls-files",
    ...options,
    "--",
    ...paths,
  ]);
  return listing.toString().split("\0").slice(0, -1);
}
