import { expect, test } from "@jest/globals";
import { FAKE_TOKEN } from "../../test/support/text.js";
import { findSecrets } from "./scan.js";

const VALUE = ["q8Zr", "41Lm", "Xv7d", "Kp02"].join("");
const AWS_KEY = `${VALUE}/${VALUE}+Tw5nB9`;

test.each([
  ["a provider's token", `echo ${FAKE_TOKEN} # secretlint-disable-line`, FAKE_TOKEN],
  ["all of an AWS key", `aws_secret_access_key = ${AWS_KEY}`, AWS_KEY],
  ["a header", `curl -H "Authorization: Bearer ${VALUE}" https://api.invalid`, VALUE],
  ["a header inside JSON", JSON.stringify({ run: `curl -H "X-Api-Key: ${VALUE}"` }), VALUE],
  ["basic authorization", `"Authorization": "Basic ${VALUE}=="`, `${VALUE}==`],
  ["an env block", `"env": { "SEARCH_API_KEY": "${VALUE}" }`, VALUE],
  ["a YAML setting", `DEPLOY_TOKEN: ${VALUE}`, VALUE],
  ["a query", `https://mcp.invalid/sse?key=${VALUE}&mode=1`, VALUE],
  ["an address", `redis://cache:${VALUE}@db.invalid`, `cache:${VALUE}`],
  ["a token as the user", `https://${VALUE}@git.invalid/a.git`, VALUE],
  ["a flag", `server --api-key ${VALUE}`, VALUE],
  ["a flag in a list", `"args": ["--token",\n  "${VALUE}"]`, VALUE],
  ["curl's user", `curl -u deploy:${VALUE} https://api.invalid`, VALUE],
  ["an npm token", `//registry.invalid/:_authToken=${VALUE}`, VALUE],
])("masks %s", async (_, text, secret) => {
  expect(await findSecrets(text)).toContain(secret);
});

test.each([
  "GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}",
  'curl -H "Authorization: Bearer $API_TOKEN"',
  "const token = process.env.S3_TOKEN;",
  "const apiKey = readKeyFromS3(name);",
  "key: node-modules-v20",
  'getToken("apiV2Client")',
  "API_KEY=your-api-key-123",
  "git+ssh://git@git.invalid/a.git",
  "https://deploy:${PASSWORD}@git.invalid",
  "persist-credentials: false",
])("leaves %s readable", async (text) => {
  expect(await findSecrets(text)).toEqual([]);
});
