// Searches a commit in two steps. `git grep` finds the files that hold any of the words. Those are
// then read, and the tests in core/search.ts tell which file holds which word.
import { inBatches } from "../core/collections.js";
import { isBinaryName } from "../core/file-kinds.js";
import { describeSize, LIMITS, type SearchLimits } from "../core/limits.js";
import { count } from "../core/prose.js";
import { ReadAllowance } from "../core/read-allowance.js";
import { isRegularFile, isSearchable, pathsHolding } from "../core/search.js";
import type { FileAddress, SearchRequest, SearchResult, Source } from "../core/source.js";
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

/** Few enough to hold in memory at once. */
const FILES_PER_BATCH = 200;

type Reader = Pick<Source, "readFiles" | "listTree">;

/** How one commit is searched: by git, by reading these files, or not at all. */
type Plan = { files: FileAddress[] | "grep" } | { problem: string };

export class CloneSearch {
  readonly #plans = new Map<string, Promise<Plan>>();

  constructor(
    private readonly repository: Repository,
    private readonly reader: Reader,
    private readonly limits: SearchLimits = LIMITS.search,
  ) {}

  async search({ commit, words }: SearchRequest): Promise<SearchResult> {
    const planning = this.#plans.get(commit) ?? this.#planFor(commit);
    this.#plans.set(commit, planning);
    const plan = await planning;
    if ("problem" in plan) return { paths: null, problem: plan.problem };
    const files = plan.files === "grep" ? await grep(this.repository, commit, words) : plan.files;
    return searchFiles(this.reader, files, words);
  }

  async #planFor(commit: string): Promise<Plan> {
    const { repository, limits } = this;
    const [missing, tree] = await Promise.all([
      missingObjects(repository, commit),
      this.reader.listTree(commit),
    ]);
    const files = tree.entries.filter(isRegularFile);
    const present = files.flatMap(({ blob }) => (blob === null || missing.has(blob) ? [] : [blob]));
    const objects = await repository.objects.describe(present);
    if (objects.reduce((sum, object) => sum + (object?.size ?? 0), 0) > limits.cloneBytes)
      return { problem: `It is over the limit of ${describeSize(limits.cloneBytes)}.` };
    if (missing.size === 0) return { files: "grep" };

    // `git grep` would fetch all that a partial clone lacks, pictures too, and pass over what is lost.
    const wanted = files.filter(({ path, blob }) => !(missing.has(blob) && isBinaryName(path)));
    const toFetch = wanted.length - present.length;
    if (toFetch > limits.singleFetches)
      return { problem: `This clone lacks ${count(toFetch, "file")}. Clone without \`--filter\`.` };
    return { files: wanted.map(({ path, blob }) => ({ commit, path, blob })) };
  }
}

async function missingObjects(repository: Repository, commit: string): Promise<Set<string | null>> {
  const options = ["--objects", "--no-walk", "--missing=print", "--quiet"];
  const listing = await repository.text(["rev-list", ...options, commit, "--"]);
  return new Set(listing.match(/(?<=^\?)\w+/gm));
}

/** The words travel as input, so none can be taken for an option. */
async function grep(
  repository: Repository,
  commit: string,
  words: readonly string[],
): Promise<FileAddress[]> {
  try {
    const listing = await repository.text([...GREP, "-f", "-", commit, "--"], words.join("\n"));
    const names = listing.split("\0").slice(0, -1);
    return names.map((name) => ({ commit, path: name.slice(`${commit}:`.length) }));
  } catch (error) {
    // Where nothing matches, git ends with status 1.
    if (error instanceof GitError && error.status === 1) return [];
    throw error;
  }
}

async function searchFiles(
  reader: Reader,
  addresses: FileAddress[],
  words: readonly string[],
): Promise<SearchResult> {
  const file = LIMITS.search.fileBytes;
  const allowance = new ReadAllowance({
    file,
    smallFile: file,
    inSmallFiles: Infinity,
    inLargeFiles: 0,
  });
  const paths = words.map((): string[] => []);
  let lost = 0;
  for (const batch of inBatches(addresses, FILES_PER_BATCH)) {
    const reads = await reader.readFiles(batch, allowance);
    lost += reads.filter(({ status }) => status === "failed").length;
    const files = batch.flatMap(({ path }, index) => {
      const read = reads[index];
      const bytes = read?.status === "read" ? Buffer.from(read.bytes) : null;
      return bytes && isSearchable(bytes) ? [{ path, bytes }] : [];
    });
    for (const [index, word] of words.entries()) paths[index]?.push(...pathsHolding(word, files));
  }
  const problem = `This clone has lost ${count(lost, "file")}. Run \`git fsck\` to see which.`;
  return { paths, problem: lost > 0 ? problem : null };
}
