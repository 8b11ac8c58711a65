import { expect, test } from "@jest/globals";
import answer from "../../app/review-worker.js";
import { GitHub } from "../../github/client.js";
import { readPullRequest } from "../../github/read/pull-request.js";
import type { Files, PullRequest } from "../stand-in/index.js";
import { COPILOT_AUTHOR, Scene } from "../support/on-github.js";

const scene = new Scene();
let repositoryId = 0;

/** As a thread of the App does it. Without `isKept`, nothing is taken from earlier reviews. */
async function review({ repository, number }: PullRequest, isKept: boolean) {
  const token = scene.github.tokens.installation(repository);
  const client = { token, apiUrl: scene.github.url, pauseMs: 1 };
  const name = { owner: repository.owner.login, repo: repository.name };
  const pull = await readPullRequest(new GitHub(client), { repository: name, number });
  const owner = isKept ? { installationId: 1, repositoryId } : undefined;
  scene.github.clearRequests();
  return (await answer({ client, owner, pull, memory: { decisions: [], pins: null } })).review
    ?.result;
}

const helper = (body: string) => ({
  "src/disk.js": `import { execFileSync, execSync } from "node:child_process";\nexport const list = (dir) => ${body};\n`,
});
const route = (path: string) =>
  `import { list } from "./barrel.js";\napp.get("${path}", (req, res) => list(req.query.dir));\n`;

const SAFE = helper('execFileSync("ls", ["--", dir])');
const UNSAFE = helper('execSync("ls " + dir)');
const BASE = {
  ...UNSAFE,
  "src/barrel.js": 'export * from "./disk.js";\n',
  "src/quiet.js": "export const list = (dir) => dir.length;\n",
  "src/report.js": 'import { list } from "./quiet.js";\nconsole.log(list("."));\n',
};
const FIRST = { "src/app.js": route("/list") };

const INJECTION = "code/command-injection";
const BROKEN = "integrity/broken-reference";

/** Each push leaves alone a file whose findings it changes. */
const PUSHES: [string, Files, string[]][] = [
  ["leads the import elsewhere", { "src/barrel.js": 'export * from "./quiet.js";\n' }, []],
  ["takes that back", { "src/barrel.js": BASE["src/barrel.js"] }, [INJECTION]],
  ["closes the sink", SAFE, []],
  ["deletes what an unchanged file uses", { "src/quiet.js": null }, [BROKEN]],
];

test("each later push gets the result of a fresh review, and no second archive", async () => {
  repositoryId++;
  const pull = scene.agentPull(scene.repository(BASE), FIRST);
  await review(pull, true);
  expect(scene.github.requestsTo({ path: /tarball/ })).toHaveLength(1);

  for (const [message, files, rules] of PUSHES) {
    pull.push({ files, message, author: COPILOT_AUTHOR });
    const later = await review(pull, true);
    expect(scene.github.requestsTo({ path: /tarball/ })).toEqual([]);
    const found = later?.findings.filter(({ level }) => level !== "warn").map(({ rule }) => rule);
    expect({ message, found }).toEqual({ message, found: rules });
    expect(later).toEqual(await review(pull, false));
  }
});

test("what one pull request wrote is not found in another", async () => {
  repositoryId++;
  const repository = scene.repository(BASE);
  await review(scene.agentPull(repository, { ...FIRST, ...SAFE }), true);
  const other = scene.agentPull(repository, FIRST);
  const result = await review(other, true);
  expect(result?.findings.map(({ rule }) => rule)).toContain(INJECTION);
  expect(result).toEqual(await review(other, false));
});

test.each([
  ["files", { body: "isTruncated" }],
  ["the archive", { path: /_codeload/ }],
])("a failure to read %s is not kept", async (_, request) => {
  repositoryId++;
  const pull = scene.agentPull(scene.repository(BASE), FIRST);
  const fresh = await review(pull, false);
  scene.github.faults.answer(request, { status: 404, times: Infinity });
  expect(await review(pull, true)).not.toEqual(fresh);
  scene.github.faults.clear();
  expect(await review(pull, true)).toEqual(fresh);
});
