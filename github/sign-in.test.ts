import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { type GitHub as StandIn, startGitHub } from "../test/stand-in/index.js";
import { GitHub } from "./client.js";
import {
  authorisationUrl,
  exchangeCode,
  listReachableRepositories,
  type OAuthClient,
  readViewer,
  siteUrlOf,
} from "./sign-in.js";

const attempt = { state: "state", verifier: "v".repeat(43) };
let github: StandIn;
let client: OAuthClient;

beforeAll(async () => {
  github = await startGitHub();
  const { clientId, clientSecret } = github.app;
  client = { apiUrl: github.url, clientId, clientSecret, callbackUrl: "https://app.invalid/back" };
  github.oauth.callbackUrls.push(client.callbackUrl);
  github.oauth.browseAs("reader");
});
afterAll(() => github.close());

async function askForCode(): Promise<string> {
  const response = await fetch(authorisationUrl(client, attempt), { redirect: "manual" });
  return new URL(response.headers.get("location")!).searchParams.get("code")!;
}

test.each([
  ["https://api.github.com", "https://github.com"],
  ["https://api.tenant.invalid", "https://tenant.invalid"],
  ["https://code.invalid/api/v3", "https://code.invalid"],
  ["https://api.code.invalid/api/v3/", "https://api.code.invalid"],
])("the site of %s is %s", (apiUrl, site) => {
  expect(siteUrlOf(apiUrl)).toBe(site);
});

test("a code gives a token once", async () => {
  const code = await askForCode();
  const { token, lifetimeSeconds } = await exchangeCode(client, code, attempt);
  expect(lifetimeSeconds).toBe(8 * 60 * 60);
  expect((await readViewer(new GitHub({ token, apiUrl: github.url }))).login).toBe("reader");
  await expect(exchangeCode(client, code, attempt)).rejects.toThrow("bad_verification_code");
});

test("a code is useless without the verifier of its attempt", async () => {
  const other = { ...attempt, verifier: "w".repeat(43) };
  await expect(exchangeCode(client, await askForCode(), other)).rejects.toThrow("refused");
});

test("a wrong client secret is the operator's to mend", async () => {
  const misconfigured = { ...client, clientSecret: "wrong" };
  await expect(exchangeCode(misconfigured, await askForCode(), attempt)).rejects.toMatchObject({
    nextStep: expect.stringContaining("client secret"),
  });
});

test("a person reaches the installed repositories in which they have a role", async () => {
  github.createRepository({ name: "read", collaborators: { reader: "triage" } });
  github.createRepository({ owner: "other", name: "write", collaborators: { reader: "maintain" } });
  github.createRepository({ name: "closed", private: true });
  github.createRepository({ name: "bare", installed: false, collaborators: { reader: "admin" } });

  const asUser = new GitHub({ token: github.tokens.user("reader"), apiUrl: github.url });
  expect(await listReachableRepositories(asUser)).toMatchObject([
    { fullName: "example-org/read", canWrite: false, isAdmin: false },
    { fullName: "other/write", canWrite: true, isAdmin: false },
  ]);
});
