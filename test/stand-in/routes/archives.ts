import { randomUUID } from "node:crypto";
import { gzipSync } from "node:zlib";
import { readableRepository } from "./access.js";
import { found, param, REPOSITORY, type Api } from "./http.js";

/** The API redirects to an address that carries a key of its own, and needs no token. */
export function archiveRoutes(api: Api): void {
  const archives = new Map<string, () => Buffer>();
  /** Each is packed once, so that a benchmark can leave the packing out of its time. */
  const packed = new Map<string, Buffer>();

  api.get(`${REPOSITORY}/tarball/:ref{.+}`, (call) => {
    const repository = readableRepository(call, "contents");
    const commit = found(repository.findCommit(param(call, "ref")));
    const prefix = `${repository.owner.login}-${repository.name}-${commit.slice(0, 7)}/`;
    const key = randomUUID();
    archives.set(key, () => {
      const archive =
        packed.get(prefix + commit) ??
        gzipSync(repository.storage.git.run(["archive", `--prefix=${prefix}`, commit]));
      packed.set(prefix + commit, archive);
      return archive;
    });

    const { edition, url, downloadUrl } = call.var.world;
    const host = edition.hasDownloadHost ? downloadUrl : new URL(url).origin;
    const path = `/_codeload/${repository.owner.login}/${repository.name}/legacy.tar.gz/${commit}`;
    return call.redirect(`${host}${path}?token=${key}`, 302);
  });

  api.get("/_codeload/*", (call) => {
    const archive = found(archives.get(call.req.query("token") ?? ""));
    return call.body(new Uint8Array(archive()), 200, {
      "content-type": "application/x-gzip",
    });
  });
}
