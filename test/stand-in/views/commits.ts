import type { ChangedFile } from "../git-diff.js";
import type { GitCommit } from "../git-objects.js";
import type { Repository } from "../model/repository.js";
import type { Signature } from "../model/storage.js";
import { nodeId, userView } from "./accounts.js";

export function commitView(repository: Repository, commit: GitCommit) {
  const { world, apiUrl } = repository;
  const { sha } = commit;
  const accountOf = (email: string) => {
    const account = world.accounts.findByEmail(email);
    return account ? userView(world, account) : null;
  };
  return {
    sha,
    node_id: nodeId("Commit", sha),
    url: `${apiUrl}/commits/${sha}`,
    html_url: `${repository.htmlUrl}/commit/${sha}`,
    comments_url: `${apiUrl}/commits/${sha}/comments`,
    commit: {
      url: `${apiUrl}/git/commits/${sha}`,
      author: commit.author,
      committer: commit.committer,
      message: commit.message,
      comment_count: 0,
      tree: { sha: commit.tree, url: `${apiUrl}/git/trees/${commit.tree}` },
      verification: verificationView(commit, repository.storage.signatures.get(sha)),
    },
    author: accountOf(commit.author.email),
    committer: accountOf(commit.committer.email),
    parents: commit.parents.map((parent) => ({ sha: parent, url: `${apiUrl}/commits/${parent}` })),
  };
}

function verificationView(commit: GitCommit, signature: Signature | undefined) {
  if (!signature) {
    return {
      verified: false,
      reason: "unsigned",
      signature: null,
      payload: null,
      verified_at: null,
    };
  }
  return {
    verified: signature.isValid,
    reason: signature.isValid ? "valid" : "invalid",
    signature: `signed by ${signature.signer.login}`,
    payload: `tree ${commit.tree}`,
    verified_at: signature.isValid ? commit.committer.date : null,
  };
}

export function encodePath(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}

/** The patch that GitHub shows, and so the only lines that can take a review comment. */
export function shownPatch({ world: { limits } }: Repository, file: ChangedFile): string {
  const isLarge =
    file.additions + file.deletions > limits.patchLines ||
    Buffer.byteLength(file.patch) > limits.patchBytes;
  return isLarge ? "" : file.patch;
}

export function fileView(repository: Repository, file: ChangedFile, commit: string) {
  const path = encodePath(file.path);
  return {
    sha: file.sha,
    filename: file.path,
    previous_filename: file.previousPath,
    status: file.status,
    additions: file.additions,
    deletions: file.deletions,
    changes: file.additions + file.deletions,
    patch: shownPatch(repository, file) || undefined,
    blob_url: `${repository.htmlUrl}/blob/${commit}/${path}`,
    raw_url: `${repository.htmlUrl}/raw/${commit}/${path}`,
    contents_url: `${repository.apiUrl}/contents/${path}?ref=${commit}`,
  };
}

export function lineCounts(files: ChangedFile[]) {
  return {
    additions: files.reduce((sum, file) => sum + file.additions, 0),
    deletions: files.reduce((sum, file) => sum + file.deletions, 0),
  };
}
