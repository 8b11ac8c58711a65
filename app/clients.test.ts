import { expect, test } from "@jest/globals";
import { API_VERSION } from "../github/client.js";
import { Scene } from "../test/support/on-github.js";
import { Clients, createProbot } from "./clients.js";
import { createLog } from "./log.js";

const TOKEN_REQUEST = { path: "/access_tokens" };
const scene = new Scene();

async function start() {
  const { url: apiUrl, app } = scene.github;
  const config = { appId: app.id, privateKey: app.privateKey, apiUrl, pauseMs: 2 };
  const clients = new Clients(await createProbot(config, createLog("silent")), config);
  const { installationId } = scene.repository();
  return {
    token: async () => (await clients.optionsFor(installationId)).token,
    forget: () => clients.forgetToken(installationId),
  };
}

test("jobs share one token, even when they start together", async () => {
  const { token } = await start();
  const tokens = [...(await Promise.all([token(), token()])), await token()];
  expect(new Set(tokens).size).toBe(1);
  expect(scene.github.requestsTo(TOKEN_REQUEST)).toHaveLength(1);
});

test("a token is asked for with Remit's API version and retries", async () => {
  const { token } = await start();
  scene.github.faults.answer(TOKEN_REQUEST, { status: 502, times: 1 });
  await token();
  expect(scene.github.requestsTo(TOKEN_REQUEST)).toMatchObject([
    { status: 502 },
    { status: 201, headers: { "x-github-api-version": API_VERSION } },
  ]);
});

test("a token that would expire during a job is replaced", async () => {
  const { token } = await start();
  scene.github.tokens.lifetimeMinutes = 30;
  const old = await token();
  scene.github.tokens.lifetimeMinutes = 60;
  const fresh = await token();
  expect(fresh).not.toBe(old);
  expect(await token()).toBe(fresh);
});

test("a forgotten token is never used again, though getting the next one fails at first", async () => {
  const { token, forget } = await start();
  const old = await token();
  forget();
  scene.github.faults.answer(TOKEN_REQUEST, { status: 404, times: 1 });
  await expect(token()).rejects.toMatchObject({ status: 404 });
  const fresh = await token();
  expect(fresh).not.toBe(old);
  expect(await token()).toBe(fresh);
});
