import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, beforeEach, expect, test } from "@jest/globals";
import { type Proxy, startProxy } from "../stand-in/proxy.js";
import { startApp } from "../support/app.js";
import { BYPASS, checkOf, ENFORCE, Scene } from "../support/on-github.js";
import { remit } from "../support/run.js";

const scene = new Scene();
let proxy: Proxy;

beforeEach(async () => {
  proxy = await startProxy(Number(new URL(scene.github.url).port));
});
afterEach(() => {
  delete process.env.http_proxy;
  delete process.env.no_proxy;
  return proxy.close();
});

function reviewByCommand(env: Record<string, string>) {
  const pull = scene.agentPull(scene.repository(), BYPASS);
  const GITHUB_TOKEN = scene.github.tokens.user("maintainer");
  return remit(["review", pull.htmlUrl], {
    env: { GITHUB_TOKEN, GITHUB_API_URL: scene.github.url, ...env },
  });
}

async function reviewByApp(workerUrl?: URL) {
  Object.assign(process.env, { http_proxy: proxy.url, no_proxy: "other.invalid" });
  const pull = scene.agentPull(scene.repository(ENFORCE), BYPASS);
  const logged: string[] = [];
  const logTo = { write: (line: string) => void logged.push(line) };
  const app = await startApp(scene.github, { LOG_LEVEL: "warn" }, { workerUrl, logTo });
  await app.handle(scene.github.events.pullRequest(pull, "opened")).finally(app.stop);
  return { check: checkOf(pull), log: logged.join("") };
}

test("the command sends every request through the proxy", async () => {
  expect(await reviewByCommand({ HTTP_PROXY: proxy.url })).toMatchObject({ status: 1, stderr: "" });
  expect(proxy.carried).toHaveLength(scene.github.requests.length);
});

test("the command goes straight to a host in NO_PROXY", async () => {
  const { status } = await reviewByCommand({ HTTP_PROXY: proxy.url, NO_PROXY: "127.0.0.1" });
  expect([status, proxy.carried]).toEqual([1, []]);
});

test("an https address is asked for through a tunnel", async () => {
  const GITHUB_API_URL = scene.github.url.replace("http:", "https:");
  // The stand-in speaks no TLS, so the handshake inside the tunnel fails.
  const { status } = await reviewByCommand({ HTTPS_PROXY: proxy.url, GITHUB_API_URL });
  expect([status, proxy.carried[0]]).toEqual([2, new URL(GITHUB_API_URL).host]);
});

test.each([
  ["http:", "HTTP_PROXY"],
  ["https:", "HTTPS_PROXY"],
])("for %s, a proxy that refuses the password is named without it", async (protocol, variable) => {
  const { status, stderr } = await reviewByCommand({
    [variable]: proxy.url.replace("remit:", "remit:wrong-"),
    GITHUB_API_URL: scene.github.url.replace("http:", protocol),
  });
  expect([status, scene.github.requests]).toEqual([2, []]);
  expect(stderr).toContain(`the proxy in ${variable}`);
  expect(stderr).not.toContain("wrong-");
});

test("a proxy of a kind that Remit cannot use gets a next step", async () => {
  const { status, stderr } = await reviewByCommand({
    HTTP_PROXY: "socks5://me:hidden@127.0.0.1:9",
  });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/HTTP_PROXY.*\n.*NO_PROXY/)]);
  expect(stderr).not.toContain("hidden");
});

test("the App and its review threads send every request through the proxy", async () => {
  const { check } = await reviewByApp();
  expect(check?.title).toBe("Agent approvals switched off");
  expect(proxy.carried).toHaveLength(scene.github.requests.length);
});

test("a review thread's environment stays empty", async () => {
  const folder = mkdtempSync(join(tmpdir(), "remit-workers-"));
  const worker = join(folder, "worker.mjs");
  writeFileSync(
    worker,
    "export default () => { throw new Error(`Sees [${Object.keys(process.env)}]`); };",
  );
  const { log } = await reviewByApp(pathToFileURL(worker));
  rmSync(folder, { recursive: true });
  expect(log).toContain("Sees []");
});
