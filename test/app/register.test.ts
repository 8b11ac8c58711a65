import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "@jest/globals";
import { CALLBACK_PATH, WEBHOOK_PATH } from "../../app/config.js";
import { type GitHub, startGitHub } from "../stand-in/index.js";
import { APP_PERMISSIONS } from "../stand-in/model/app.js";
import { remit } from "../support/run.js";
import { endAllServing, startServing } from "../support/serving.js";
import { Visitor, wordsOf } from "../support/visitor.js";

const PUBLIC_URL = "https://remit.invalid";
let github: GitHub;
let cwd: string;

beforeAll(async () => void (github = await startGitHub()));
beforeEach(() => void (cwd = mkdtempSync(join(tmpdir(), "remit-register-"))));
afterEach(async () => {
  await endAllServing();
  rmSync(cwd, { recursive: true });
});
afterAll(() => github.close());

const serve = (args: string[], settings: Record<string, string> = {}) =>
  startServing(args, cwd, { GITHUB_API_URL: github.url, PORT: "0", ...settings });

async function formAt(url: string) {
  const page = await (await fetch(url)).text();
  const attribute = (name: string) =>
    new RegExp(`${name}="([^"]*)"`).exec(page)![1].replaceAll("&quot;", '"');
  const action = new URL(attribute("action"));
  const manifest = JSON.parse(attribute("value"));
  const comeBack = (code: string, state = action.searchParams.get("state")) =>
    fetch(`${manifest.redirect_url}?code=${code}&state=${state}`);
  return { page, action, manifest, comeBack };
}

test("registering gives settings with which the App reviews, and drains on SIGTERM", async () => {
  const registration = await serve(["--register", "--org", "example-org"], { PUBLIC_URL });
  const { action, manifest, comeBack } = await formAt(registration.url);
  expect(action.pathname).toBe("/organizations/example-org/settings/apps/new");
  expect(manifest.default_permissions).toEqual(APP_PERMISSIONS);
  expect(manifest).toMatchObject({
    public: false,
    hook_attributes: { url: `${PUBLIC_URL}/api/github/webhooks` },
    callback_urls: [`${PUBLIC_URL}/auth/callback`],
  });

  const code = github.createManifestCode();
  expect((await comeBack(code, "another-state")).status).toBe(403);
  expect(await (await comeBack(code)).text()).toContain("/apps/remit/installations/new");
  expect(await registration.exited).toBe(0);
  const settings = join(cwd, ".env");
  expect(statSync(settings).mode & 0o777).toBe(0o600);
  const text = readFileSync(settings, "utf8");
  expect(text).toContain(`GITHUB_CLIENT_SECRET=${github.app.clientSecret}\n`);

  // As an editor on Windows would save it.
  writeFileSync(settings, `\uFEFF${text.replaceAll("\n", "\r\n")}`);
  const app = await serve([], { REMIT_CATCH_UP_MINUTES: "0" });
  const pull = github.createRepository().openPull({ files: { "notes.txt": "Notes.\n" } });
  const worked = app.printed(/Worked a job/);
  await github.deliver(app.url + WEBHOOK_PATH, github.events.pullRequest(pull, "opened"));
  await worked;
  expect(pull.repository.checkRuns(pull.headSha)).toMatchObject([{ conclusion: "success" }]);

  const second = await remit(["serve", "--port", "0"], { cwd });
  expect([second.status, second.stderr]).toEqual([2, expect.stringContaining("Another Remit")]);
  expect(await app.end("SIGTERM")).toBe(0);
});

/** Registers an App, starts it, and has someone from outside its organisation sign in. */
async function signInAsOutsider(flags: string[]) {
  const registration = await serve(["--register", "--org", "app-owner", ...flags], { PUBLIC_URL });
  const { page, manifest, comeBack } = await formAt(registration.url);
  github.app.register(manifest);
  await comeBack(github.createManifestCode());
  await registration.exited;

  const app = await serve([], { PUBLIC_URL: "", REMIT_CATCH_UP_MINUTES: "0" });
  github.oauth.callbackUrls.push(app.url + CALLBACK_PATH);
  github.oauth.browseAs("outside-collaborator");
  const visitor = new Visitor(app.url);
  return { page, welcome: wordsOf(await visitor.get("/")), answer: await visitor.get("/sign-in") };
}

test("a private App shuts out an outside collaborator, and says so beforehand", async () => {
  const { page, welcome, answer } = await signInAsOutsider([]);
  expect(answer.status).toBe(404);
  expect(page).toMatch(/outside collaborators cannot.*--public/);
  expect(welcome).toContain("admits only members of the organisation");
});

test("a public App lets an outside collaborator in, and serves only its owner", async () => {
  const { answer } = await signInAsOutsider(["--public"]);
  expect([answer.status, wordsOf(answer)]).toEqual([200, expect.stringContaining("Sign out")]);
  expect(readFileSync(join(cwd, ".env"), "utf8")).toContain("REMIT_ACCOUNTS=app-owner\n");
});

test("a settings file is never overwritten, and the credentials are not lost to it", async () => {
  const registration = await serve(["--register"], { PUBLIC_URL });
  const { comeBack } = await formAt(registration.url);
  const settings = join(cwd, ".env");
  writeFileSync(settings, "KEEP=1\n");

  const refused = await remit(["serve", "--register"], { cwd, env: { PUBLIC_URL, PORT: "0" } });
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining("exists already")]);
  const code = github.createManifestCode();
  expect((await comeBack(code)).status).toBe(500);
  expect(readFileSync(settings, "utf8")).toBe("KEEP=1\n");

  rmSync(settings);
  expect((await comeBack(code)).status).toBe(200);
  expect(readFileSync(settings, "utf8")).toContain(`APP_ID=${github.app.id}\n`);
});

test("the App does not start without a webhook secret", async () => {
  const env = { APP_ID: "1", PRIVATE_KEY: github.app.privateKey, PORT: "0" };
  const { status, stderr } = await remit(["serve"], { cwd, env });
  expect([status, stderr]).toEqual([2, expect.stringContaining("WEBHOOK_SECRET is not set")]);
});
