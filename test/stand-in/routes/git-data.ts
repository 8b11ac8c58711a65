import type { GitObjects, GitTree } from "../git-objects.js";
import type { Repository } from "../model/repository.js";
import { nodeId } from "../views/accounts.js";
import { readableRepository } from "./access.js";
import { accepts, found, param, REPOSITORY, type Api } from "./http.js";

function findTree(repository: Repository, ref: string): GitTree | undefined {
  const { objects } = repository.storage;
  const commit = repository.findCommit(ref);
  const object = objects.find(commit ? objects.commit(commit).tree : ref);
  return object?.type === "tree" ? object : undefined;
}

function listTree(objects: GitObjects, tree: GitTree, isRecursive: boolean, prefix = ""): object[] {
  return [...tree.entries.values()].flatMap(({ name, mode, type, sha }) => {
    const object = type === "commit" ? undefined : objects.find(sha);
    const size = object?.type === "blob" ? object.content.length : undefined;
    const entry = { path: prefix + name, mode, type, sha, size };
    if (!isRecursive || object?.type !== "tree") return [entry];
    return [entry, ...listTree(objects, object, true, `${entry.path}/`)];
  });
}

export function gitDataRoutes(api: Api): void {
  api.get(`${REPOSITORY}/git/trees/:ref{.+}`, (call) => {
    const repository = readableRepository(call, "contents");
    const tree = found(findTree(repository, param(call, "ref")));
    // Any value turns recursion on, even "false".
    const isRecursive = call.req.query("recursive") !== undefined;
    const entries = listTree(repository.storage.objects, tree, isRecursive);
    const limit = isRecursive ? call.var.world.limits.treeEntries : Infinity;
    return call.json({
      sha: tree.sha,
      url: `${repository.apiUrl}/git/trees/${tree.sha}`,
      tree: entries.slice(0, limit),
      truncated: entries.length > limit,
    });
  });

  api.get(`${REPOSITORY}/git/blobs/:sha`, (call) => {
    const repository = readableRepository(call, "contents");
    const object = repository.storage.objects.find(param(call, "sha"));
    const { sha, content } = found(object?.type === "blob" ? object : undefined);
    if (accepts(call, "raw")) {
      // Octokit decodes a body that is labelled as UTF-8, which damages any other bytes.
      const type = content.includes(0) ? "application/octet-stream" : "text/plain; charset=utf-8";
      return call.body(new Uint8Array(content), 200, { "content-type": type });
    }
    return call.json({
      sha,
      node_id: nodeId("Blob", sha),
      url: `${repository.apiUrl}/git/blobs/${sha}`,
      size: content.length,
      encoding: "base64",
      content: content.toString("base64").replace(/.{1,60}/g, "$&\n"),
    });
  });
}
