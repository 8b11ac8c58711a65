// Writes fixtures/released from a built checkout of the released commit. Its README says how to run this.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { readMarker } from "../../github/publish/markers.js";
import { type GitHub, startGitHub } from "../stand-in/index.js";
import { createStore, type TestStore } from "../support/stores.js";
import { json } from "../support/text.js";
import { postsOn } from "./posts.js";
import { serve } from "./running-app.js";
import { openPull, pushAsAgent } from "./story.js";
import { SURFACES } from "./surface.js";

const [folder] = process.argv.slice(2);
if (folder === undefined) throw new Error("Name the folder of a built checkout.");
const root = resolve(folder);

function save(name: string, content: string): void {
  writeFileSync(`fixtures/released/${name}`, content);
}

async function play(github: GitHub, { environment }: TestStore) {
  const app = await serve(root, github, environment);
  const pull = openPull(github);
  const say = (body: string) =>
    app.handle(github.events.issueComment(pull.comment("maintainer", body)));
  function idOf(rule: string) {
    const entries = readMarker("summary", pull.comments[0]?.body ?? "")?.entries;
    return entries?.find((entry) => entry.rule === rule)?.digest.slice(0, 8) ?? "";
  }

  await app.handle(github.events.pullRequest(pull, "opened"));
  pushAsAgent(pull);
  await app.handle(github.events.pullRequest(pull, "synchronize"));
  await say(`/remit accept ${idOf("code/sql-injection")} Agreed with the team`);
  await say(`/remit wrong ${idOf("code/no-print")} It is a command's output`);
  await say("/remit scope add docs/** They belong to it");

  // A rate limit leaves one job in the store.
  github.faults.secondaryLimit({}, { retryAfter: 600, times: Infinity });
  const isPutOff = app.printed(/rate-limited/);
  await app.deliver(github.events.pullRequest(pull, "reopened"));
  await isPutOff;
  await app.end("SIGTERM");
  return postsOn(pull);
}

function dump({ store: { kind, location } }: TestStore): string {
  if (kind === "sqlite") return execFileSync("sqlite3", [location, ".dump"], { encoding: "utf8" });
  const flags = ["--no-owner", "--inserts", "--exclude-schema=pgboss"];
  const text = execFileSync("pg_dump", [...flags, location], { encoding: "utf8" });
  // Comments, settings and psql's own commands differ between versions of PostgreSQL.
  return text.replace(/^(?:--.*|SET .*|\\.*|SELECT pg_catalog.set_config.*|)\n/gm, "");
}

const surface: Record<string, string[]> = {};
for (const [name, observe] of Object.entries(SURFACES)) surface[name] = await observe(root);
save("surface.json", json(surface));

for (const kind of ["postgres", "sqlite"] as const) {
  const [github, store] = await Promise.all([startGitHub(), createStore(kind)]);
  save("posts.json", json(await play(github, store)));
  save(`${kind}.sql`, dump(store));
  await Promise.all([github.close(), store.remove()]);
}
