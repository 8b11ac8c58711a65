import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "@jest/globals";
import { CALLBACK_PATH } from "../../app/config.js";
import { type GitHub, startGitHub } from "../stand-in/index.js";
import { type Proxy, startProxy } from "../stand-in/proxy.js";
import { appEnvironment } from "../support/app.js";
import { remit } from "../support/run.js";
import { endAllServing, startServing } from "../support/serving.js";
import { Visitor } from "../support/visitor.js";

let github: GitHub;
let proxy: Proxy;
let cwd: string;
let env: Record<string, string>;

beforeEach(async () => {
  github = await startGitHub();
  proxy = await startProxy(Number(new URL(github.url).port));
  cwd = mkdtempSync(join(tmpdir(), "remit-proxy-"));
  env = { ...appEnvironment(github), LOG_LEVEL: "info" };
});
afterEach(async () => {
  await endAllServing();
  await Promise.all([proxy.close(), github.close()]);
  rmSync(cwd, { recursive: true });
});

const saveProxy = (url: string) => writeFileSync(join(cwd, ".env"), `HTTP_PROXY=${url}\n`);

test("signing in goes through the proxy that the settings file names", async () => {
  saveProxy(proxy.url);
  const app = await startServing([], cwd, env);
  github.oauth.callbackUrls.push(app.url + CALLBACK_PATH);
  github.oauth.browseAs("maintainer");
  expect((await new Visitor(app.url).get("/sign-in")).status).toBe(200);
  expect(proxy.carried).toContain(`${github.url}/login/oauth/access_token`);
});

test("the check goes through the proxy", async () => {
  saveProxy(proxy.url);
  const { stdout } = await remit(["serve", "--check"], { cwd, env });
  expect(stdout).toContain("accepts API version");
  expect(proxy.carried).toHaveLength(github.requests.length);
});

test.each([
  ["refuses the password", (url: string) => url.replace(/:[^:]*@/, ":hunter2@")],
  ["is of another kind", (url: string) => url.replace(/^http.*@/, "socks5://me:hunter2@")],
])("the check names a proxy that %s, and not its password", async (_how, spoil) => {
  saveProxy(spoil(proxy.url));
  const { status, stdout } = await remit(["serve", "--check"], { cwd, env });
  expect([status, stdout]).toEqual([1, expect.stringContaining("HTTP_PROXY")]);
  expect(stdout).not.toContain("hunter2");
});
