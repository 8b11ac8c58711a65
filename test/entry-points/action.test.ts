import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { parse } from "yaml";
import type { PullRequest, WebhookEvent } from "../stand-in/index.js";
import { startProxy } from "../stand-in/proxy.js";
import { startApp } from "../support/app.js";
import {
  BYPASS,
  checkOf,
  COPILOT_AUTHOR,
  ENFORCE,
  POLICY,
  Scene,
  SKIP,
  summaryOf,
} from "../support/on-github.js";
import { GRAMMAR_FILES, grammarsMissingFrom } from "../support/grammars.js";
import { remit, ROOT, runNode } from "../support/run.js";
import { FAKE_TOKEN, json, scopeBlock } from "../support/text.js";

const scene = new Scene();
const manifest = parse(readFileSync(join(ROOT, "action.yml"), "utf8"));
const scratch = mkdtempSync(join(tmpdir(), "remit-action-"));
const workspace = join(scratch, "workspace");
const released = join(scratch, "released");

/** What a runner downloads, less the bundle. There is no node_modules in or above it. */
function copyAction(folder: string): string {
  for (const path of ["package.json", manifest.runs.main])
    cpSync(join(ROOT, path), join(folder, path));
  return folder;
}

beforeAll(async () => {
  mkdirSync(workspace);
  copyAction(released);
  const build = await runNode([
    "--import=tsx",
    "scripts/build-action.ts",
    join(released, "action/bundle"),
  ]);
  expect(build).toMatchObject({ status: 0, stderr: "" });
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

async function runAction(
  event: WebhookEvent,
  variables: Record<string, string>,
  folder = released,
) {
  const env = { ...scene.github.actionEnvironment(event), RUNNER_TEMP: scratch, ...variables };
  const run = await runNode([join(folder, manifest.runs.main)], { cwd: workspace, env });
  const pairs = readFileSync(env.GITHUB_OUTPUT, "utf8").matchAll(/^([\w-]+)<<.*\n(.*)\n/gm);
  const outputs = Object.fromEntries([...pairs].map(([, name, value]) => [name, value]));
  return { ...run, outputs, jobSummary: readFileSync(env.GITHUB_STEP_SUMMARY, "utf8") };
}

function runOn(pull: PullRequest, variables: Record<string, string> = {}, folder?: string) {
  const token = scene.github.tokens.actions(pull.repository);
  return runAction(
    scene.github.events.pullRequest(pull, "opened"),
    { INPUT_TOKEN: token, ...variables },
    folder,
  );
}

function expectSameReport({ outputs }: Awaited<ReturnType<typeof runOn>>, report: object) {
  expect(JSON.parse(readFileSync(outputs["json-file"], "utf8"))).toEqual(report);
}

test("the command, the App and the bundled Action agree on one pull request", async () => {
  const python =
    "import os\nfrom flask import request\n\n\ndef run():\n    os.system(request.args['name'])\n";
  const repository = scene.repository(ENFORCE);
  repository.openIssue({ body: scopeBlock("paths: [src/mail/**]") });
  const pull = repository.openPull({
    title: "Update",
    body: "Fixes #1",
    commits: [
      { files: SKIP, author: COPILOT_AUTHOR },
      { files: { ...BYPASS, "src/mail/run.py": python } },
    ],
  });

  const app = await startApp(scene.github);
  await app.handle(scene.github.events.pullRequest(pull, "opened")).finally(app.stop);
  const action = await runOn(pull);
  const [appCheck, actionCheck] = repository.checkRuns(pull.headSha);
  const env = {
    GITHUB_TOKEN: scene.github.tokens.user("maintainer"),
    GITHUB_API_URL: scene.github.url,
  };
  const byUrl = await remit(["review", pull.htmlUrl, "--format=json"], { env });
  const asMarkdown = await remit(["review", pull.htmlUrl, "--format=markdown"], { env });
  const range = [
    "--repo",
    repository.storage.git.path,
    "--base",
    repository.tip(),
    "--head",
    pull.headSha,
  ];
  const local = await remit(["review", ...range, "--scope=src/mail/**", "--format=json"]);

  const report = JSON.parse(byUrl.stdout);
  expect(report.findings.map(({ rule }: { rule: string }) => rule).sort()).toEqual([
    "agent-config/auto-approval",
    "code/command-injection",
    "hygiene/unused-file",
    "integrity/test-skipped",
    "scope/outside-declared-scope",
  ]);
  expectSameReport(action, report);
  expect([appCheck?.app.slug, actionCheck?.app.slug]).toEqual([
    scene.github.app.slug,
    "github-actions",
  ]);
  expect([appCheck?.summary, actionCheck?.summary]).toEqual([asMarkdown.stdout, asMarkdown.stdout]);
  expect([appCheck?.conclusion, actionCheck?.conclusion]).toEqual(["failure", "failure"]);

  const identities = ({ findings }: typeof report) =>
    findings.map(({ digest, level, line, commit }: Record<string, unknown>) => [
      digest,
      level,
      line,
      commit,
    ]);
  expect(identities(JSON.parse(local.stdout))).toEqual(identities(report));
  expect([action.status, byUrl.status, local.status]).toEqual([1, 1, 1]);
});

describe.each([
  {
    name: "the package",
    home: ROOT,
    folder: "dist",
    async review(copy: string, { repository, baseSha, headSha }: PullRequest) {
      const range = ["--repo", repository.storage.git.path, "--base", baseSha, "--head", headSha];
      const command = [join(copy, "dist/remit.cjs"), "review", ...range, "--format=json"];
      return (await runNode(command)).stdout;
    },
  },
  {
    name: "the Action's bundle",
    home: released,
    folder: "action/bundle",
    review: async (copy: string, pull: PullRequest) =>
      readFileSync((await runOn(pull, {}, copy)).outputs["json-file"], "utf8"),
  },
])("the grammars in $name", ({ home, folder, review }) => {
  test("are all there", () => {
    expect(grammarsMissingFrom(join(home, folder))).toEqual([]);
  });

  test("load only for a change that needs them", async () => {
    const copy = copyAction(mkdtempSync(join(scratch, "one-grammar-")));
    const others = GRAMMAR_FILES.filter((name) => name !== "tree-sitter-rust.wasm");
    const filter = (path: string) => !others.some((name) => path.endsWith(name));
    cpSync(join(home, folder), join(copy, folder), { recursive: true, filter });
    const repository = scene.repository({ "old.go": "package main\n", "old.py": "size = 1\n" });
    const unreadIn = async (head: string, files: Record<string, string>) => {
      const pull = scene.agentPull(repository, files, { head });
      const { unread } = JSON.parse(await review(copy, pull));
      return [...new Set(unread.map(({ path }: { path: string }) => path))];
    };

    expect(await unreadIn("rust", { ...SKIP, "src/main.rs": "fn main() {}\n" })).toEqual([]);
    expect(await unreadIn("python", { "src/a.py": "size = 2\n" })).toContain("src/a.py");
  });
});

describe("with a flaw in a test's helper that only an unchanged file imports", () => {
  const route = (command: string) =>
    `import { exec } from "node:child_process";\napp.get("/run", (req, res) => exec(${command}));\n`;

  async function reviewEverywhere() {
    const repository = scene.repository({
      ".gitattributes": "src/app.js export-ignore\n",
      "src/app.js": 'import "../test/debug.js";\n',
      "test/debug.js": route('"ls"'),
    });
    const pull = scene.agentPull(repository, { "test/debug.js": route("req.query.command") });
    const app = await startApp(scene.github);
    await app.handle(scene.github.events.pullRequest(pull, "opened")).finally(app.stop);
    const env = {
      GITHUB_TOKEN: scene.github.tokens.user("maintainer"),
      GITHUB_API_URL: scene.github.url,
    };
    const range = ["--base", repository.tip(), "--head", pull.headSha];
    const [action, byUrl, local] = await Promise.all([
      runOn(pull),
      remit(["review", pull.htmlUrl, "--format=json"], { env }),
      remit(["review", "--repo", repository.storage.git.path, ...range, "--format=json"]),
    ]);

    const [appCheck, actionCheck] = repository.checkRuns(pull.headSha);
    const report = JSON.parse(byUrl.stdout);
    expectSameReport(action, report);
    expect(appCheck?.summary).toBe(actionCheck?.summary);
    return { report, local: JSON.parse(local.stdout), appCheck, outputs: action.outputs };
  }

  test("the command, the App and the Action all find that file", async () => {
    const { report, local, appCheck } = await reviewEverywhere();
    const message = expect.stringContaining("`src/app.js` imports it");
    expect(report).toMatchObject({
      findings: [{ rule: "code/command-injection", level: "review", message }],
      unchecked: [],
    });
    expect(local.findings).toEqual(report.findings);
    expect(appCheck?.summary).toEqual(message);
    expect(scene.github.requestsTo({ path: /\/tarball\// })).toHaveLength(3);
  });

  test("without the archive they all say so, and a clone still finds it", async () => {
    scene.github.faults.answer({ path: /^\/_codeload\// }, { status: 503, times: Infinity });
    const { report, local, appCheck, outputs } = await reviewEverywhere();
    expect(report).toMatchObject({
      complete: true,
      findings: [{ level: "warn" }],
      unchecked: [{ path: "(unchanged files)" }],
    });
    expect(appCheck).toMatchObject({
      conclusion: "neutral",
      title: expect.stringContaining("repository not fully searched"),
    });
    expect(outputs).toMatchObject({ complete: "true", unchecked: "0" });
    expect(local).toMatchObject({ findings: [{ level: "review" }], unchecked: [] });
  });
});

test("it gives every output that it declares, a job summary and a SARIF file", async () => {
  const { status, outputs, jobSummary } = await runOn(scene.agentPull(scene.repository(), SKIP), {
    "INPUT_SARIF-FILE": "out/remit.sarif",
  });
  expect(Object.keys(outputs).sort()).toEqual(Object.keys(manifest.outputs).sort());
  expect(outputs).toMatchObject({
    verdict: "review",
    complete: "true",
    conclusion: "neutral",
    lane: "careful",
    findings: "1",
    agent: "copilot",
  });
  expect(
    JSON.parse(readFileSync(join(workspace, "out/remit.sarif"), "utf8")).runs[0].results,
  ).toHaveLength(1);
  expect(jobSummary).toContain("## 1 finding needs a decision");
  expect([status, manifest.runs.using]).toEqual([0, "node24"]);
});

test("bug 14: with a fork's read-only token it annotates, and exits as it would have", async () => {
  const pull = scene.agentPull(scene.repository(ENFORCE), { ...SKIP, ...BYPASS }, { fork: true });
  const readOnly = await runOn(pull, {
    INPUT_TOKEN: scene.github.tokens.readOnly(pull.repository),
  });
  expect([checkOf(pull), summaryOf(pull)]).toEqual([undefined, undefined]);
  expect(readOnly.stdout).toMatch(/^::error .*file=\.claude\/settings\.json,line=3::/m);
  expect(readOnly.stdout).toMatch(/^::warning .*file=src\/mail\/retry\.test\.js,line=7::/m);

  const writing = await runOn(pull);
  expect([readOnly.status, readOnly.jobSummary]).toEqual([1, writing.jobSummary]);
  expect(writing.status).toBe(1);
});

test("it follows approvals, says when a fork's count cannot be posted, and a clone checks none", async () => {
  const policy = { [POLICY]: "mode: enforce\nagents: { approvals: 1 }\n" };
  const repository = scene.repository(policy);
  const pull = scene.agentPull(repository, { "notes.txt": "Hello.\n" }, { fork: true });
  const review = pull.addReview("maintainer", { state: "APPROVED" });
  const runWith = (token: string) =>
    runAction(scene.github.events.pullRequestReview(pull, review), { INPUT_TOKEN: token });

  const approved = await runWith(scene.github.tokens.actions(repository));
  expect(approved).toMatchObject({ status: 0, outputs: { conclusion: "success", lane: "quick" } });

  review.state = "DISMISSED";
  const dismissed = await runWith(scene.github.tokens.readOnly(repository));
  expect(dismissed).toMatchObject({ status: 1, outputs: { conclusion: "failure" } });
  expect(dismissed.jobSummary).toContain("This count of approvals has not reached the check");
  expect(checkOf(pull)?.conclusion).toBe("success");

  const range = ["--base", pull.baseSha, "--head", pull.headSha];
  const local = await remit(["review", "--repo", repository.storage.git.path, ...range]);
  expect(local.status).toBe(0);
  expect(local.stdout).toContain("Approvals 1 required, not checked.");
});

test("bug 8: under pull_request_target it loads nothing from a checkout of the pull request", async () => {
  const planted = {
    [POLICY]: "rules: { agent-config/auto-approval: off }\n",
    "package.json": json({ type: "commonjs" }),
    "node_modules/@actions/core/index.js": "process.exit(42);\n",
    "action/bundle/index.js": "process.exit(42);\n",
  };
  for (const [path, content] of Object.entries(planted)) {
    mkdirSync(join(workspace, path, ".."), { recursive: true });
    writeFileSync(join(workspace, path), content);
  }
  const pull = scene.agentPull(scene.repository(ENFORCE), { ...BYPASS, [POLICY]: planted[POLICY] });
  const { status, stdout } = await runOn(pull, {
    GITHUB_EVENT_NAME: "pull_request_target",
    GITHUB_WORKSPACE: workspace,
  });
  expect(status).toBe(1);
  expect(stdout).toContain("agent-config/auto-approval");
});

test("text from the pull request gives the runner no commands", async () => {
  const pull = scene.agentPull(scene.repository(), SKIP, { title: "##[add-mask]Remit ::error::" });
  const { stdout } = await runOn(pull);
  const obeyed = stdout.replace(/::stop-commands::(\S+)\n.*?\n::\1::/s, "");
  expect(stdout).toContain("add-mask");
  expect(obeyed).not.toContain("add-mask");
});

test("a command in a comment updates the check", async () => {
  const pull = scene.agentPull(scene.repository(ENFORCE), BYPASS);
  const { result } = await scene.review(pull);
  const comment = pull.comment(
    "maintainer",
    `/remit accept ${result.findings[0]?.id} Only in the sandbox`,
  );
  const { status } = await runAction(scene.github.events.issueComment(comment), {
    INPUT_TOKEN: scene.github.tokens.actions(pull.repository),
  });
  expect([status, checkOf(pull)?.conclusion]).toEqual([0, "success"]);
});

test("it sends every request through the runner's proxy", async () => {
  const proxy = await startProxy(Number(new URL(scene.github.url).port));
  const pull = scene.agentPull(scene.repository(), SKIP);
  const run = await runOn(pull, { http_proxy: proxy.url }).finally(proxy.close);
  expect([run.outputs.verdict, run.stderr]).toEqual(["review", ""]);
  expect(proxy.carried).toHaveLength(scene.github.requests.length);
});

test("a label that it may not create is a warning, and no reason to annotate", async () => {
  scene.github.assumptions.pullsCreateLabels = false;
  const { status, stdout } = await runOn(scene.agentPull(scene.repository(), SKIP));
  expect(stdout).toMatch(/^::warning .*::.*`remit: needs decision`.*Create it/m);
  expect(stdout).not.toContain("file=");
  expect(status).toBe(0);
});

test("on a fork, a command in a thread says that it waits, and counts at the next recheck", async () => {
  const { events, tokens } = scene.github;
  const pull = scene.agentPull(scene.repository(ENFORCE), BYPASS, { fork: true });
  await scene.review(pull);
  expect(pull.reviewComments[0].body).toContain("Follow it with `/remit recheck`");
  const command = pull.reviewComments[0].reply("maintainer", "/remit accept Only in the sandbox");

  const { stdout, jobSummary } = await runAction(events.reviewComment(command), {
    INPUT_TOKEN: tokens.readOnly(pull.repository),
  });
  expect(checkOf(pull)?.conclusion).toBe("failure");
  expect(stdout).toMatch(/^::warning .*::.*`\/remit recheck`/m);
  expect(jobSummary.split("\n")[0]).toContain("`/remit recheck`");

  await scene.handle(
    pull.repository,
    events.issueComment(pull.comment("maintainer", "/remit recheck")),
  );
  expect(checkOf(pull)?.conclusion).toBe("success");
  expect(command.reactions.map(({ content }) => content)).toEqual(["+1"]);
});

describe.each([true, false])("where a superseded check is still listed: %s", (isListed) => {
  test.each([
    ["running the job again", "opened", { GITHUB_RUN_ATTEMPT: "2" }],
    ["reopening", "reopened", {}],
    ["an edit", "edited", {}],
    ["a recheck", "comment", {}],
  ] as const)(
    "%s brings back a check that another workflow's suite took",
    async (_how, action, variables) => {
      const { assumptions, events, tokens } = scene.github;
      assumptions.listsSupersededChecks = isListed;
      const pull = scene.agentPull(scene.repository(ENFORCE), { "notes.txt": "Nothing to see.\n" });
      await scene.review(pull);
      pull.repository.rerunFirstWorkflow(pull.headSha);

      const event =
        action === "comment"
          ? events.issueComment(pull.comment("maintainer", "/remit recheck"))
          : events.pullRequest(pull, action);
      await runAction(event, { INPUT_TOKEN: tokens.actions(pull.repository), ...variables });
      const shown = pull.repository.checkRuns(pull.headSha).filter((run) => !run.isSuperseded);
      expect(shown.map(({ conclusion }) => conclusion)).toEqual(["success"]);
    },
  );
});

test.each([
  [{ GITHUB_EVENT_NAME: "push" }, "Run it on pull_request"],
  [{ "INPUT_FAIL-ON": "always" }, "Use one of: policy"],
  [{ INPUT_TOKEN: "" }, "The token input is empty"],
])("%j exits with 2 and says what to do", async (variables, advice) => {
  const run = await runOn(scene.agentPull(scene.repository(), SKIP), variables);
  expect(run).toMatchObject({ status: 2, stdout: expect.stringContaining(advice) });
});

test("an error repeats no secret", async () => {
  const run = await runOn(scene.agentPull(scene.repository(), SKIP), {
    "INPUT_FAIL-ON": FAKE_TOKEN,
  });
  expect(run).toMatchObject({ status: 2, stdout: expect.stringContaining("[secret]") });
  expect(run.stdout + run.stderr).not.toContain(FAKE_TOKEN);
});

test("on a ref without the bundle, the launcher builds once, in its own folder and without the token", async () => {
  const unreleased = copyAction(join(scratch, "unreleased"));
  const log = join(scratch, "npm.log");
  // `npm run test:install` runs the real build. Here npm only records its calls and lays the bundle.
  const npm = join(scratch, "bin", "npm");
  mkdirSync(join(npm, ".."));
  writeFileSync(
    npm,
    `#!/bin/sh\necho "$1 $2 in $PWD with [$INPUT_TOKEN]" >> '${log}'\ncp -R '${released}/action/bundle' action/\n`,
  );
  chmodSync(npm, 0o755);

  const pull = scene.agentPull(scene.repository(), SKIP);
  const PATH = [join(npm, ".."), process.env.PATH].join(delimiter);
  expect((await runOn(pull, { PATH }, unreleased)).outputs.verdict).toBe("review");
  await runOn(pull, { PATH }, unreleased);
  expect(readFileSync(log, "utf8")).toBe(
    `ci --ignore-scripts in ${unreleased} with []\nrun --silent in ${unreleased} with []\n`,
  );
});
