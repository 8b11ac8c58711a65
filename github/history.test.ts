import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { Repository } from "../git/repository.js";
import { GitSource } from "../git/source.js";
import { type GitHub as StandIn, startGitHub } from "../test/stand-in/index.js";
import { GitHub } from "./client.js";
import { GitHubSource } from "./source.js";

let standIn: StandIn;
beforeAll(async () => {
  standIn = await startGitHub();
});
afterAll(() => standIn.close());

const ODD_NAME = 'a "b") { x }\n*.txt';

test("GitHub, in one request, and git give the same recent history", async () => {
  const repository = standIn.createRepository();
  const commit = (message: string, files: Record<string, string | null>, day: string) =>
    repository.commit({ message, files, date: new Date(`2026-${day}T00:00:00Z`) });
  const old = commit("Long ago", { "calm.txt": "1", "gone.txt": "1", "busy.txt": "0" }, "02-01");
  const odd = commit("Odd\n\nWith a body.", { [ODD_NAME]: "1", "gone.txt": null }, "06-01");
  const busy = [1, 2, 3, 4, 5, 6, 7].map((day) =>
    commit(`Day ${day}`, { "busy.txt": `${day}` }, `06-1${day}`),
  );
  const tip = busy[6] ?? "";

  const paths = ["busy.txt", ODD_NAME, "gone.txt", "calm.txt", "never.txt"];
  const oddCommit = { sha: odd, parent: old, subject: "Odd" };
  const expected = [
    [7, 6, 5, 4, 3, 2].map((day) => ({
      sha: busy[day - 1],
      parent: busy[day - 2],
      subject: `Day ${day}`,
    })),
    [oddCommit],
    [oddCommit],
    [],
    [],
  ];

  const github = new GitHub({
    token: standIn.tokens.installation(repository),
    apiUrl: standIn.url,
  });
  standIn.clearRequests();
  expect(
    await new GitHubSource(github, {
      owner: repository.owner.login,
      repo: repository.name,
    }).listHistory(tip, paths),
  ).toEqual(expected);
  expect(standIn.requests).toHaveLength(1);

  const local = new GitSource(await Repository.open(repository.storage.git.path));
  expect(await local.listHistory(tip, paths)).toEqual(expected);
});
