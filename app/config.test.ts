import { generateKeyPairSync } from "node:crypto";
import { expect, test } from "@jest/globals";
import { describeError } from "../core/errors.js";
import { type Environment, readConfig } from "./config.js";

const pem = generateKeyPairSync("rsa", { modulusLength: 1024 })
  .privateKey.export({ type: "pkcs1", format: "pem" })
  .toString();
const LEAST = { APP_ID: "7", PRIVATE_KEY: pem, WEBHOOK_SECRET: "s".repeat(32) };

function complaintAbout(settings: Environment): string {
  try {
    readConfig({ ...LEAST, ...settings });
    return "";
  } catch (error) {
    return describeError(error);
  }
}

test("three settings give one process on SQLite and loopback", () => {
  expect(readConfig(LEAST)).toMatchObject({
    host: "127.0.0.1",
    role: "all",
    store: { kind: "sqlite", location: "remit.db" },
    oauth: null,
  });
});

test.each([
  ["in base64", Buffer.from(pem).toString("base64")],
  ["on one line", pem.replaceAll("\n", "\\n")],
  ["with Windows line ends", pem.replaceAll("\n", "\r\n")],
])("a key %s is the same key", (_form, PRIVATE_KEY) => {
  expect(readConfig({ ...LEAST, PRIVATE_KEY }).privateKey).toBe(readConfig(LEAST).privateKey);
});

test.each(["my-org,other", "My-Org, Other,", "@my-org @other"])(
  "the accounts %j are the same two",
  (REMIT_ACCOUNTS) => {
    expect(readConfig({ ...LEAST, REMIT_ACCOUNTS }).accounts).toEqual(["my-org", "other"]);
  },
);

test("an Enterprise address keeps its path", () => {
  const config = readConfig({ ...LEAST, GITHUB_API_URL: "https://code.invalid/api/v3/" });
  expect(config.apiUrl).toBe("https://code.invalid/api/v3");
});

test.each<[Environment, string]>([
  [{ WEBHOOK_SECRET: undefined }, "WEBHOOK_SECRET is not set"],
  [{ WEBHOOK_SECRET: "  " }, "WEBHOOK_SECRET is not set"],
  [{ WEBHOOK_SECRET: "development" }, "could be guessed"],
  [{ APP_ID: undefined }, "remit serve --register"],
  [{ APP_ID: "Iv1.client" }, "APP_ID is not valid"],
  [{ PRIVATE_KEY: "not a key" }, "PRIVATE_KEY gives no private key"],
  [{ PORT: "70000" }, "from 0 to 65535"],
  [{ REMIT_ROLE: "worker" }, "Set DATABASE_URL"],
  [{ DATABASE_URL: "remit.db" }, "set DATABASE_PATH instead"],
  [{ PUBLIC_URL: "remit.invalid" }, "starts with https://"],
  [{ PUBLIC_URL: "https://remit.invalid/app" }, "has a path"],
  [{ REMIT_ACCOUNTS: "my-org/project" }, "REMIT_ACCOUNTS is not valid"],
  [{ REMIT_ACCOUNTS: "," }, "REMIT_ACCOUNTS is not valid"],
  [{ GITHUB_CLIENT_ID: "id" }, "Set both"],
])("%j is refused", (settings, complaint) => {
  expect(complaintAbout(settings)).toContain(complaint);
});

test("a key given where its path belongs is not repeated", () => {
  const complaint = complaintAbout({ PRIVATE_KEY: undefined, PRIVATE_KEY_PATH: pem });
  expect(complaint).toContain("PRIVATE_KEY_PATH gives no private key");
  expect(complaint).not.toContain(pem.split("\n")[1]);
});
