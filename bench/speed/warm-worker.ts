import { ReviewThreads } from "../../app/review-threads.js";
import type { Owner } from "../../app/review-shelves.js";
import type { TreeEntry } from "../../core/change.js";
import { isBinaryName } from "../../core/file-kinds.js";
import { LIMITS as REVIEW_LIMITS } from "../../core/limits.js";
import { ReadAllowance } from "../../core/read-allowance.js";
import type { ReviewResult } from "../../core/result.js";
import { readLocalChange } from "../../git/change.js";
import { Repository } from "../../git/repository.js";
import { GitSource } from "../../git/source.js";
import { GitHub } from "../../github/client.js";
import { readChange } from "../../github/read/change.js";
import { readPullRequest } from "../../github/read/pull-request.js";
import { downloadArchive } from "../../github/search/download.js";
import {
  type Files,
  type GitHub as StandIn,
  type PullRequest,
  startGitHub,
} from "../../test/stand-in/index.js";
import type { RealPull } from "../real-pulls.js";
import { AGENT } from "./made-up-project.js";

export const BUILT_WORKER = new URL("../../dist/review-worker.js", import.meta.url);
const LIMITS = { concurrency: 1, reviewSeconds: 300, reviewMegabytes: 1024 };

export interface TimedReview {
  ms: number;
  requests: number;
  result: ReviewResult;
}

export interface OpenPull {
  /** The files as the pull request first wrote them. */
  edits: Files;
  push: (files: Files) => void;
  /** With `isFresh`, the thread may use nothing from earlier reviews. */
  review: (options?: { isFresh: boolean }) => Promise<TimedReview>;
}

/** One of the App's worker threads, reading from the stand-in over loopback. */
export class WarmWorker {
  readonly #thread = new ReviewThreads(LIMITS, console.error, BUILT_WORKER);
  #repositories = 0;

  async time(real: RealPull): Promise<number> {
    return (await this.withPull(real, ({ review }) => review())).ms;
  }

  /**
   * The pull request is given as one commit by an agent, on its whole tree, without history. Each
   * counts as a repository of its own, so that its first review finds nothing kept.
   */
  async withPull<Result>(
    real: RealPull,
    use: (pull: OpenPull) => Promise<Result>,
  ): Promise<Result> {
    const { before, edits } = await filesOf(real);
    const owner = { installationId: 1, repositoryId: ++this.#repositories };
    const standIn = await startGitHub();
    try {
      const commitOf = (files: Files) => ({ files, message: real.title, author: AGENT });
      const repository = standIn.createRepository({ files: before });
      const pull = repository.openPull({ title: real.title, commits: [commitOf(edits)] });
      return await use({
        edits,
        push: (files) => pull.push(commitOf(files)),
        review: (options) => this.#review(standIn, pull, options?.isFresh ? undefined : owner),
      });
    } finally {
      await standIn.close();
    }
  }

  close(): Promise<void> {
    return this.#thread.close();
  }

  async #review(standIn: StandIn, opened: PullRequest, owner?: Owner): Promise<TimedReview> {
    const { repository, number } = opened;
    const client = { token: standIn.tokens.installation(repository), apiUrl: standIn.url };
    const github = new GitHub(client);
    const name = { owner: repository.owner.login, repo: repository.name };
    const pull = await readPullRequest(github, { repository: name, number });

    // The stand-in runs git for its first diff and archive. That is GitHub's work, and is not timed.
    const { change } = await readChange(github, pull);
    const archive = await downloadArchive(github, name, change.mergeBase, LIMITS.reviewSeconds);
    await archive.body.pipeTo(new WritableStream());
    standIn.clearRequests();

    const started = performance.now();
    const { result } = await this.#thread.review(
      { client, owner, pull, memory: { decisions: [], pins: null } },
      { signal: new AbortController().signal, isLastTry: false },
    );
    return { ms: performance.now() - started, requests: standIn.requests.length, result };
  }
}

async function filesOf(real: RealPull): Promise<{ before: Files; edits: Files }> {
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
