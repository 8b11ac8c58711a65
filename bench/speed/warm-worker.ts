import { ReviewThreads } from "../../app/review-threads.js";
import type { TreeEntry } from "../../core/change.js";
import { isBinaryName } from "../../core/file-kinds.js";
import { LIMITS as REVIEW_LIMITS } from "../../core/limits.js";
import { ReadAllowance } from "../../core/read-allowance.js";
import { readLocalChange } from "../../git/change.js";
import { Repository } from "../../git/repository.js";
import { GitSource } from "../../git/source.js";
import { GitHub } from "../../github/client.js";
import { readPullRequest } from "../../github/read/pull-request.js";
import { type Files, startGitHub } from "../../test/stand-in/index.js";
import type { RealPull } from "../real-pulls.js";
import { AGENT } from "./made-up-project.js";

export const BUILT_WORKER = new URL("../../dist/review-worker.js", import.meta.url);
const LIMITS = { concurrency: 1, reviewSeconds: 300, reviewMegabytes: 1024 };

/** One of the App's worker threads, reading from the stand-in over loopback. */
export class WarmWorker {
  readonly #timed = startThread();
  /** Reads each pull request first, so that the stand-in has its objects loaded. */
  readonly #primer = startThread();

  /** The pull request is given as one commit by an agent, on its whole tree, without history. */
  async time(real: RealPull): Promise<number> {
    const { before, edits } = await filesOf(real);
    const standIn = await startGitHub();
    try {
      const repository = standIn.createRepository({ files: before });
      const commits = [{ files: edits, message: real.title, author: AGENT }];
      const { number } = repository.openPull({ title: real.title, commits });
      const client = { token: standIn.tokens.installation(repository), apiUrl: standIn.url };
      const pull = await readPullRequest(new GitHub(client), {
        repository: { owner: repository.owner.login, repo: repository.name },
        number,
      });
      const task = { client, pull, memory: { decisions: [], pins: null } };
      const options = { signal: new AbortController().signal, isLastTry: false };

      await this.#primer.review(task, options);
      const started = performance.now();
      await this.#timed.review(task, options);
      return performance.now() - started;
    } finally {
      await standIn.close();
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#timed.close(), this.#primer.close()]);
  }
}

function startThread(): ReviewThreads {
  return new ReviewThreads(LIMITS, console.error, BUILT_WORKER);
}

export async function filesOf(real: RealPull): Promise<{ before: Files; edits: Files }> {
  const repository = await Repository.open(real.repository);
  const source = new GitSource(repository);
  const { mergeBase, head, files } = await readLocalChange(repository, {
    base: real.base,
    head: real.head,
  });
  const gone = files.flatMap(({ base }) => (base ? [[base.path, null] as const] : []));
  const written = await contentsOf(
    source,
    head,
    files.flatMap((file) => file.head ?? []),
  );
  return {
    before: await contentsOf(source, mergeBase, (await source.listTree(mergeBase)).entries),
    edits: { ...Object.fromEntries(gone), ...written },
  };
}

/** Pictures and archives are stored as a few bytes, which spares the stand-in's memory. */
async function contentsOf(source: GitSource, commit: string, entries: TreeEntry[]): Promise<Files> {
  const wanted = entries.filter(({ path, mode }) => mode !== "submodule" && !isBinaryName(path));
  const reads = await source.readFiles(
    wanted.map((entry) => ({ commit, ...entry })),
    new ReadAllowance(REVIEW_LIMITS.bytes),
  );
  const files: Files = Object.fromEntries(
    entries.map(({ path, blob }) => [path, `\0${blob ?? ""}`]),
  );
  for (const [index, { path, mode }] of wanted.entries()) {
    const read = reads[index];
    if (read?.status !== "read") continue;
    const content = Buffer.from(read.bytes);
    files[path] = mode === "symlink" ? { symlink: content.toString() } : content;
  }
  return files;
}
