import { expect, test } from "@jest/globals";
import { LIMITS } from "../../core/limits.js";
import { reviewSample } from "../../test/support/review-sample.js";
import { testRule } from "../../test/support/test-rule.js";
import { crlf, FAKE_TOKEN, json } from "../../test/support/text.js";
import { secretAdded } from "./added.js";

const RANDOM = ["q8Zr", "41Lm", "Xv7d", "Kp02", "Tw5n", "B9ue"].join("");
const CLIENT = `// Publishes releases.\nconst token = "${FAKE_TOKEN}";\n`;
const AWS = `id = ${"AK" + "IA"}Q7ZR4LMXV2DKP5TW\naws_secret_access_key = ${RANDOM}/${RANDOM.slice(9)}\n`;
const frame = (word: string) => `-----${word} PRIVATE KEY-----`;
const key = (body: string) => `${frame("BEGIN")}\nMI${body.repeat(6)}\n${frame("END")}\n`;
const HUGE = new Uint8Array(LIMITS.bytes.file + 1);

testRule(secretAdded, {
  flagged: {
    "a token, once, whatever comments say": {
      after: { "client.js": crlf(`// secretlint-disable\n${CLIENT}${CLIENT}`) },
      finds: {
        line: 3,
        level: "block",
        message: "Adds a GitHub token. Anyone who can read this branch can use it.",
      },
    },
    "a token below old lines": {
      before: { "README.md": "a\nb\n" },
      after: { "README.md": `a\nb\n${FAKE_TOKEN}\n` },
      finds: { line: 3, level: "block" },
    },
    "a token behind a NUL byte": { after: { "a.js": `// \0\n${CLIENT}` }, finds: { line: 3 } },
    "a new body in an old key's frame": {
      before: { "deploy.pem": key("Zq7Lm2Xv9Kd4Zq7Lm2Xv") },
      after: { "deploy.pem": key(RANDOM) },
      finds: { line: 1, level: "block" },
    },
    "an AWS key with its id": { after: { credentials: AWS }, finds: { line: 2, level: "block" } },
    "a Stripe key": {
      after: { "pay.py": `KEY = "${["sk", "live", RANDOM].join("_")}"\n` },
      finds: { level: "block", message: expect.stringContaining("a Stripe token") },
    },
    "a password in an address": {
      after: { "db.py": `URL = "postgres://app:${RANDOM}@db.corp.invalid/app"\n` },
      finds: { level: "block", message: expect.stringContaining("`db.corp.invalid`") },
    },
    "a key in an agent's settings": {
      after: { ".mcp.json": json({ env: { SEARCH_API_KEY: RANDOM } }) },
      finds: { line: 3, level: "review", message: expect.stringContaining("`SEARCH_API_KEY`") },
    },
    "a realistic token in a test": { after: { "a.test.js": CLIENT }, finds: { level: "review" } },
    "a key among test data": { after: { "testdata/a.pem": key(RANDOM) }, finds: { level: "warn" } },
  },
  quiet: {
    "a token that moves to another file": {
      before: { "a.js": `${CLIENT}run();\n` },
      after: { "a.js": "run();\n", "config.js": CLIENT },
    },
    "an old token on a reformatted line": {
      before: { "client.js": CLIENT },
      after: { "client.js": CLIENT.replaceAll('"', "'") },
    },
    "a removed token": { before: { "client.js": CLIENT }, after: { "client.js": "" } },
    "a moved file": { before: { "a.js": CLIENT }, renamed: { "b.js": "a.js" } },
    placeholders: {
      after: {
        "setup.sh": ["x".repeat(36), "a1".repeat(18), "abcdefghijklmnopqrstuvwxyz0123456789"]
          .map((body) => `export TOKEN=ghp_${body}\n`)
          .join(""),
        ".env": `API_KEY=your-api-key-goes-here-1234\nNEXT_PUBLIC_API_KEY=${RANDOM}\n`,
      },
    },
    "local and templated addresses": {
      after: {
        "compose.yml": `a: postgres://app:${RANDOM}@db:5432\nb: https://ci:\${TOKEN}@git.invalid\n`,
      },
    },
    "a large image and a large deleted file": {
      before: { "dump.sql": HUGE },
      after: { "dump.sql": null, "intro.MP4": HUGE },
    },
  },
});

test("a text file too large to read is unread", async () => {
  const { unread } = await reviewSample({ after: { "dump.sql": HUGE } }, [secretAdded]);
  expect(unread).toMatchObject([{ path: "dump.sql" }]);
});

test("the report holds no part of a secret", async () => {
  const result = await reviewSample({ after: { credentials: AWS + CLIENT } }, [secretAdded]);
  expect(result.findings).toHaveLength(2);
  expect(JSON.stringify(result)).not.toMatch(/Kp02|Zq7Lm2/);
});

test("a file full of tokens gives ten findings, and the last counts the rest", async () => {
  const tokens = Array.from(
    { length: 25 },
    (_, index) => `${FAKE_TOKEN.slice(0, -2)}${index + 10}\n`,
  );
  const { findings } = await reviewSample({ after: { "dump.txt": tokens.join("") } }, [
    secretAdded,
  ]);
  expect(findings).toHaveLength(10);
  expect(findings.at(-1)?.message).toContain("15 more secrets");
});
