import { createHmac } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { afterEach, beforeEach, describe, expect, test } from "@jest/globals";
import { Octokit } from "@octokit/rest";
import { ProbotOctokit } from "probot";
import { startGitHub, type GitHub, type Repository } from "./index.js";

const names = { owner: "example-org", repo: "project" };
const first = { ...names, pull_number: 1 };
const firstIssue = { ...names, issue_number: 1 };
const silent = { debug() {}, info() {}, warn() {}, error() {} };

let github: GitHub;
let repo: Repository;
let api: Octokit;

function client(auth?: string) {
  const octokit = new Octokit({ baseUrl: github.url, auth, log: silent });
  octokit.hook.before("request", ({ headers }) => {
    headers["x-github-api-version"] = "2026-03-10";
  });
  return octokit;
}

async function statusOf(request: Promise<{ status: number }>) {
  return (await request.catch((error) => error)).status;
}

function lines(count: number, changed: number[] = []) {
  const line = (number: number) => `${changed.includes(number) ? "new" : "line"} ${number}\n`;
  return Array.from({ length: count }, (_, index) => line(index + 1)).join("");
}

function review(...anchors: object[]) {
  const comments = anchors.map((anchor) => ({ path: "src/a.txt", body: "Note", ...anchor }));
  return api.pulls.createReview({ ...first, event: "COMMENT", body: "Review", comments });
}

function queryRepository(fields: string, octokit = api) {
  return octokit
    .graphql<{ repository: Record<string, never> }>(
      `{ repository(owner: "example-org", name: "project") { ${fields} } }`,
    )
    .then(({ repository }) => repository);
}

beforeEach(async () => {
  github = await startGitHub();
  repo = github.createRepository({ files: { "src/a.txt": lines(40), "old.txt": "moved\n" } });
  api = client(github.tokens.installation(repo));
});

afterEach(() => github.close());

describe("reading", () => {
  test("caps the files and commits of a large pull request", async () => {
    const files = Object.fromEntries(Array.from({ length: 3001 }, (_, n) => [`f/${n}`, `${n}\n`]));
    const pull = repo.openPull({ commits: [{ files }, ...Array(299).fill({})] });
    const paged = { ...first, per_page: 500 };
    expect((await api.pulls.get(first)).data).toMatchObject({ changed_files: 3001, commits: 300 });
    expect(await api.paginate(api.pulls.listFiles, paged)).toHaveLength(3000);
    expect(github.requestsTo({ path: "/files" })).toHaveLength(30);
    expect(await api.paginate(api.pulls.listCommits, paged)).toHaveLength(250);
    expect(await statusOf(api.pulls.get({ ...first, mediaType: { format: "diff" } }))).toBe(406);

    const range = { ...names, basehead: `main...${pull.headSha}`, per_page: 100 };
    const page = async (page: number) =>
      (await api.repos.compareCommitsWithBasehead({ ...range, page })).data;
    expect((await page(1)).files).toHaveLength(300);
    expect((await page(3)).commits.at(-1)?.sha).toBe(pull.headSha);
    expect(await page(2)).not.toHaveProperty("files");
  });

  test("gives no patch for binary, large, renamed and empty files", async () => {
    repo.openPull({
      files: {
        "a (é).txt": "text\n",
        "binary.png": Buffer.from([0, 1]),
        "empty.txt": "",
        "large.txt": lines(5000),
        "new.txt": "moved\n",
        "old.txt": null,
        "src/a.txt": { symlink: "elsewhere" },
        "z.txt": "last\n",
      },
    });
    const { data } = await api.pulls.listFiles(first);
    expect(data.map(({ filename, status, patch }) => [filename, status, patch])).toEqual([
      ["a (é).txt", "added", "@@ -0,0 +1 @@\n+text"],
      ["binary.png", "added", undefined],
      ["empty.txt", "added", undefined],
      ["large.txt", "added", undefined],
      ["new.txt", "renamed", undefined],
      ["src/a.txt", "changed", expect.stringContaining("+elsewhere")],
      ["z.txt", "added", "@@ -0,0 +1 @@\n+last"],
    ]);
  });

  test("serves trees, blobs and history", async () => {
    const sha = repo.commit({ files: { "b.txt": "b\n" }, signature: { signer: "maintainer" } });
    const { data: commit } = await api.repos.getCommit({ ...names, ref: sha });
    expect(commit.commit.verification?.verified).toBe(true);
    const blob = { ...names, file_sha: commit.files![0].sha! };
    expect((await api.git.getBlob(blob)).data.content).toBe("Ygo=\n");
    expect((await api.git.getBlob({ ...blob, mediaType: { format: "raw" } })).data).toBe("b\n");
    const history = await api.repos.listCommits({ ...names, path: "b.txt" });
    expect(history.data.map((each) => each.sha)).toEqual([sha]);
    github.limits.treeEntries = 3;
    const tree = await api.git.getTree({ ...names, tree_sha: sha, recursive: "1" });
    expect(tree.data.truncated).toBe(true);
  });

  test("records who pushed, and how", async () => {
    const pull = repo.openPull({ head: "agent/fix", pusher: "agent[bot]" });
    pull.push({ pusher: "maintainer" });
    pull.forcePush({});
    const ref = "refs/heads/agent/fix";
    const activity = await api.paginate(api.repos.listActivities, { ...names, ref, per_page: 2 });
    expect(activity.map((each) => `${each.activity_type} ${each.actor?.login}`)).toEqual([
      "force_push contributor",
      "push maintainer",
      "branch_creation agent[bot]",
    ]);
  });
});

describe("reviews", () => {
  test.each([
    ["outside every hunk", { line: 15 }],
    ["across hunks", { start_line: 5, line: 30 }],
    ["that starts where it ends", { start_line: 5, line: 5 }],
    ["on a whole file", { line: 5, subject_type: "file" }],
    ["on an unchanged file", { path: "old.txt", line: 1 }],
    ["that is too long", { line: 5, body: "x".repeat(65_537) }],
  ])("a comment %s rejects the whole review", async (_, anchor) => {
    const pull = repo.openPull({ files: { "src/a.txt": lines(40, [5, 30]) } });
    expect(await statusOf(review({ line: 5 }, anchor))).toBe(422);
    expect([...pull.reviews, ...pull.reviewComments]).toEqual([]);
  });

  test("a thread follows its line until the line changes", async () => {
    const pull = repo.openPull({ files: { "src/a.txt": lines(40, [5, 30]) } });
    await review({ line: 5 }, { start_line: 29, line: 30 });
    pull.reviewComments[0].reply("maintainer", "Why?");
    pull.push({ files: { "src/a.txt": `top\n${lines(40, [30])}` } });
    const { pullRequest } = await queryRepository(`pullRequest(number: 1) {
      reviewThreads(first: 5) { nodes { isOutdated line comments { totalCount } } } }`);
    expect(pullRequest["reviewThreads"]["nodes"]).toEqual([
      { isOutdated: true, line: null, comments: { totalCount: 2 } },
      { isOutdated: false, line: 31, comments: { totalCount: 1 } },
    ]);
    const comment = {
      ...names,
      comment_id: (await api.pulls.listReviewComments(first)).data[1].id,
    };
    await api.pulls.updateReviewComment({ ...comment, body: "Fixed" });
    expect(pull.reviewComments[1].body).toBe("Fixed");
    expect((await api.pulls.listReviews(first)).data).toHaveLength(2);
  });
});

describe("check runs", () => {
  const annotation = { path: "a", start_line: 1, end_line: 1, annotation_level: "notice" };
  const output = (count: number) => ({
    title: "Title",
    summary: "Summary",
    annotations: Array(count).fill({ ...annotation, message: "Note" }),
  });
  const create = (fields: object, octokit = api) =>
    octokit.checks.create({ ...names, name: "Remit", head_sha: repo.tip(), ...fields });

  test.each([
    ["51 annotations", { output: output(51) }],
    ["a summary that is too long in bytes", { output: { title: "", summary: "é".repeat(40_000) } }],
    ["a long button", { actions: [{ label: "x".repeat(21), identifier: "a", description: "b" }] }],
    ["completion with no conclusion", { status: "completed" }],
  ])("rejects %s", async (_, fields) => {
    expect(await statusOf(create(fields))).toBe(422);
  });

  test("appends annotations, and lists the latest run of a name", async () => {
    await create({});
    const run = { ...names, check_run_id: (await create({ output: output(50) })).data.id };
    await api.checks.update({ ...run, conclusion: "success", output: output(29) });
    expect(await api.paginate(api.checks.listAnnotations, run)).toHaveLength(79);
    const { data } = await api.checks.listForRef({ ...names, ref: repo.tip() });
    expect(data.check_runs).toEqual([(await api.checks.get(run)).data]);
    expect(await statusOf(client(github.tokens.actions(repo)).checks.update(run))).toBe(403);
  });

  test("a person cannot create one", async () => {
    expect(await statusOf(create({}, client(github.tokens.user("maintainer"))))).toBe(403);
  });
});

describe("access", () => {
  test("a private repository is hidden from tokens that do not reach it", async () => {
    github.createRepository({ name: "secret", private: true });
    const get = (token?: string) => statusOf(client(token).repos.get({ ...names, repo: "secret" }));
    expect(await get()).toBe(404);
    expect(await get(github.tokens.actions(repo))).toBe(404);
    expect(await get(github.tokens.user("outsider"))).toBe(404);
    expect(await get(github.tokens.installation(repo))).toBe(200);
  });

  test("writing needs a permission, and editing another's comment needs a role", async () => {
    const pull = repo.openPull({ author: "outsider", fork: true });
    const comment = { ...firstIssue, body: "Summary" };
    const readOnly = client(github.tokens.readOnly(repo));
    expect(await statusOf(readOnly.issues.createComment(comment))).toBe(403);
    const { data } = await api.issues.createComment(comment);
    const editAs = (login: string) =>
      client(github.tokens.user(login)).issues.updateComment({
        ...names,
        comment_id: data.id,
        body: "Edited",
      });
    expect(await statusOf(editAs("outsider"))).toBe(403);
    await editAs("maintainer");
    expect(pull.comments[0].editor?.login).toBe("maintainer");
  });

  test("labels and reactions are stored once", async () => {
    const pull = repo.openPull();
    await api.issues.addLabels({ ...firstIssue, labels: ["agent", "remit: review", "agent"] });
    await api.issues.removeLabel({ ...firstIssue, name: "remit: review" });
    expect((await api.issues.get(firstIssue)).data.labels).toMatchObject([{ name: "agent" }]);
    expect((await api.pulls.list(names)).data).toMatchObject([{ labels: [{ name: "agent" }] }]);
    const comment_id = pull.comment("maintainer", "Thanks").id;
    const react = () =>
      statusOf(api.reactions.createForIssueComment({ ...names, comment_id, content: "+1" }));
    expect([await react(), await react()]).toEqual([201, 200]);
  });

  test("a role is exact in role_name and folded in permission", async () => {
    repo.setRole("triager", "triage");
    const { data } = await api.repos.getCollaboratorPermissionLevel({
      ...names,
      username: "triager",
    });
    expect(data).toMatchObject({ permission: "read", role_name: "triage" });
  });

  test("a manifest code gives a key, whose JWT gives an installation token", async () => {
    const code = github.createManifestCode();
    const { data: app } = await client().apps.createFromManifest({ code });
    expect(await statusOf(client().apps.createFromManifest({ code }))).toBe(404);
    const asApp = (appId: number) =>
      new ProbotOctokit({
        baseUrl: github.url,
        auth: { appId, privateKey: app.pem },
        throttle: { enabled: false },
        log: silent,
      }).rest.apps;
    expect((await asApp(app.id).getAuthenticated()).data?.slug).toBe("remit");
    expect(await statusOf(asApp(app.id + 1).getAuthenticated())).toBe(401);
    const installation_id = repo.installationId;
    const { data } = await asApp(app.id).createInstallationAccessToken({ installation_id });
    expect(await statusOf(client(data.token).users.getAuthenticated())).toBe(403);
    const person = await client(github.tokens.user("maintainer")).users.getAuthenticated();
    expect(person.data.login).toBe("maintainer");
  });
});

describe("GraphQL", () => {
  test("reads blobs and trees by expression", async () => {
    repo.commit({ files: { big: "x".repeat(600_000), image: Buffer.from([0]) } });
    const blob = "{ ... on Blob { text isBinary isTruncated } }";
    expect(
      await queryRepository(`
        big: object(expression: "main:big") ${blob}
        image: object(expression: "main:image") ${blob}
        missing: object(expression: "main:missing") ${blob}
        src: object(expression: "main:src") { ... on Tree { entries { path mode } } }`),
    ).toEqual({
      big: { text: "x".repeat(512_000), isBinary: false, isTruncated: true },
      image: { text: null, isBinary: true, isTruncated: false },
      missing: null,
      src: { entries: [{ path: "src/a.txt", mode: 0o100644 }] },
    });
  });

  test("keeps the base as last synchronised, and links issues on the default branch", async () => {
    const pull = repo.openPull({ author: "agent[bot]", body: "Fixes #2" });
    repo.openIssue().edit({ editor: "outsider", body: "Wider task" });
    const [oldTip, newTip] = [repo.tip(), repo.commit({})];
    const read = () =>
      queryRepository(`pullRequest(number: 1) {
        author { __typename login } baseRefOid baseRef { target { oid } }
        closingIssuesReferences(first: 5) { nodes { editor { login } } } }`);
    expect((await read()).pullRequest).toEqual({
      author: { __typename: "Bot", login: "agent" },
      baseRefOid: oldTip,
      baseRef: { target: { oid: newTip } },
      closingIssuesReferences: { nodes: [{ editor: { login: "outsider" } }] },
    });
    repo.setBranch("release", "main");
    pull.edit({ base: "release" });
    expect((await read()).pullRequest).toMatchObject({ closingIssuesReferences: { nodes: [] } });
  });

  test("refuses large pages and anonymous callers, and gives partial data", async () => {
    repo.openPull();
    await expect(
      queryRepository("pullRequest(number: 1) { comments(first: 101) { totalCount } }"),
    ).rejects.toMatchObject({ errors: [{ type: "EXCESSIVE_PAGINATION" }] });
    await expect(queryRepository("name", client())).rejects.toMatchObject({ status: 401 });
    await expect(queryRepository("name issue(number: 9) { title }")).rejects.toMatchObject({
      data: { repository: { name: "project", issue: null } },
      errors: [{ type: "NOT_FOUND", path: ["repository", "issue"] }],
    });
  });
});

describe("faults", () => {
  test("a write can be throttled, or succeed behind a 502", async () => {
    repo.openPull();
    github.faults.secondaryLimit({ method: "POST" });
    github.faults.failAfterWrite({ path: "/comments" });
    const post = () => statusOf(api.issues.createComment({ ...firstIssue, body: "Summary" }));
    expect([await post(), await post(), await post()]).toEqual([403, 502, 201]);
    expect((await api.issues.listComments(firstIssue)).data).toHaveLength(2);
    expect(github.writes).toHaveLength(3);
  });

  test("the API can lag behind a push made just before a request", async () => {
    const pull = repo.openPull();
    const oldHead = pull.headSha;
    github.faults.before({ path: "/pulls/1" }, () => pull.push({}));
    pull.lag(1);
    const head = async () => (await api.pulls.get(first)).data.head.sha;
    expect([await head(), await head()]).toEqual([oldHead, pull.headSha]);
    expect(pull.headSha).not.toBe(oldHead);
  });

  test("GraphQL can fail with status 200", async () => {
    github.faults.graphqlError({}, { type: "RATE_LIMITED" });
    await expect(queryRepository("name")).rejects.toMatchObject({
      errors: [{ type: "RATE_LIMITED" }],
    });
  });
});

describe("events", () => {
  test("a delivery is signed with the App's secret", async () => {
    const event = github.events.pullRequest(repo.openPull(), "opened");
    const receiver = createServer(async (request, response) => {
      const hmac = createHmac("sha256", github.app.webhookSecret).update(await text(request));
      const isSigned = request.headers["x-hub-signature-256"] === `sha256=${hmac.digest("hex")}`;
      response.writeHead(isSigned ? 200 : 400, { connection: "close" }).end();
    });
    await once(receiver.listen(0, "127.0.0.1"), "listening");
    const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`;
    const status = await statusOf(github.deliver(url, event));
    receiver.close();
    expect(status).toBe(200);
  });

  test("a payload keeps the state and the sender of its moment", async () => {
    const pull = repo.openPull({ title: "Old", author: "outsider", fork: true });
    const [before, after] = [pull.headSha, pull.push({ pusher: "agent[bot]" })];
    const pushed = github.events.pullRequest(pull, "synchronize").payload;
    pull.edit({ title: "New" });
    expect(pushed).toMatchObject({ before, after, sender: { login: "agent[bot]" } });
    expect(pushed.pull_request.title).toBe("Old");
    const edited = github.events.pullRequest(pull, "edited").payload;
    expect(edited.changes).toEqual({ title: { from: "Old" } });

    await api.checks.create({ ...names, name: "Remit", head_sha: after });
    const clicked = github.events.checkRunAction(repo.checkRuns(after)[0], "accept").payload;
    expect(clicked).toMatchObject({
      requested_action: { identifier: "accept" },
      check_run: { head_sha: after, pull_requests: [] },
      installation: { id: repo.installationId },
    });
  });

  test("a merge group has a real commit, and reaches an Action as a file", () => {
    const event = github.events.mergeGroup(repo.openPull({ files: { "b.txt": "b" } }));
    const path = github.actionEnvironment(event).GITHUB_EVENT_PATH;
    const group = JSON.parse(readFileSync(path, "utf8")).merge_group;
    expect(group.head_ref).toBe(`refs/heads/gh-readonly-queue/main/pr-1-${repo.tip()}`);
    expect(repo.storage.git.text(["show", `${group.head_sha}:b.txt`])).toBe("b");
  });
});
