import { createHash } from "node:crypto";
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
const part = (value: object) => Buffer.from(JSON.stringify(value)).toString("base64url");
const jwt = (claims: object) => [part({ alg: "HS256" }), part(claims), RANDOM].join(".");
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
    "a service role's JWT, whatever it is called": {
      after: { ".env": `NEXT_PUBLIC_ANON_KEY=${jwt({ iss: "supabase", role: "service_role" })}\n` },
      finds: { level: "block", message: expect.stringContaining("administrator's rights") },
    },
    "a person's JWT": {
      after: { "sync.rb": `get(url, "${jwt({ sub: "7", role: "authenticated" })}")\n` },
      finds: { level: "review" },
    },
    "a Supabase secret key as an argument": {
      after: { "db.py": `db = create_client(URL, "${["sb", "secret", RANDOM].join("_")}")\n` },
      finds: { level: "block", message: expect.stringContaining("a Supabase secret key") },
    },
    "a secret key of a test mode": {
      after: { "pay.py": `KEY = "${["sk", "test", RANDOM].join("_")}"\n` },
      finds: { level: "warn" },
    },
    "a new value under an old name": {
      before: { "pod.yml": "- name: DB_PASSWORD\n  value: ''\n" },
      after: { "pod.yml": `- name: DB_PASSWORD\n  value: ${RANDOM}\n` },
      finds: { line: 2, level: "review" },
    },
    "a realistic token in a test": {
      before: { "b.test.js": "" },
      after: { "a.test.js": CLIENT },
      finds: { level: "review" },
    },
    "a key among test data": {
      before: { "testdata/b.txt": "" },
      after: { "testdata/a.pem": key(RANDOM) },
      finds: { level: "warn" },
    },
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
    "the JWTs of an anonymous role and of a local Supabase": {
      after: {
        ".env": `SUPABASE_API_KEY=${jwt({ iss: "supabase", role: "anon" })}\n`,
        "db.js": `connect("${jwt({ iss: "supabase-demo", role: "service_role" })}");\n`,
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

const review = (path: string, line: string) =>
  reviewSample({ after: { [path]: `${line}\n` } }, [secretAdded]);

test.each([
  [".env", `STRIPE_KEY=${RANDOM}`],
  [".env", `DB_PASS_PROD=${RANDOM}`],
  [".env", `NEXT_PUBLIC_CLIENT_SECRET=${RANDOM}`],
  [".env", `NEXT_PUBLIC_GEMINI_API_KEY=AIza${RANDOM}`],
  [".env", `TOKEN_GITHUB=${RANDOM}`],
  [".env", "DB_PW=RiverKp02Bank"],
  [".env", `FIREBASE_TOKEN=${RANDOM}`],
  [".env", `WEBSITE_TOKEN=${RANDOM}`],
  [".env", `SMTP_PASSWORD="Kp02&river!"`],
  [".claude/settings.json", `"Bash(PGPASSWORD=${RANDOM} psql -l)"`],
  [".claude/settings.json", `"Bash(mysql -u shop -p${RANDOM} shop)"`],
  [".claude/settings.json", `"Bash(curl -u deploy:${RANDOM} https://api.invalid)"`],
  ["a.ts", `const apiKey: string = "${RANDOM}";`],
  ["a.ts", `const key = process.env.SEARCH_API_KEY ?? "${RANDOM}";`],
  ["a.py", `client = Client(api_key="${RANDOM}")`],
  ["a.py", `token = os.getenv("MAIL_TOKEN", "${RANDOM}")`],
  ["a.go", `var authToken string = "${RANDOM}"`],
  ["a.rs", `const API_KEY: &str = "${RANDOM}";`],
  ["A.java", `source.setPassword("${RANDOM}");`],
  ["a.php", `define('DB_PASSWORD', '${RANDOM}');`],
  ["a.h", `#define WIFI_PASSWORD "${RANDOM}"`],
  ["a.sh", `: "\${DEPLOY_TOKEN:=${RANDOM}}"`],
  ["Dockerfile", `ENV API_TOKEN ${RANDOM}`],
  ["secrets.yml", `secret_key_base: ${RANDOM}`],
  ["application.properties", `spring.datasource.password=${RANDOM}`],
  ["appsettings.json", `"Shop": "Server=db.invalid;User Id=shop;Password=${RANDOM};"`],
  ["web.config", `<add key="ApiKey" value="${RANDOM}" />`],
  ["settings.xml", `<password>${RANDOM}</password>`],
])("asks about a credential in %s: %s", async (path, line) => {
  const result = await review(path, line);
  expect(result.findings).toMatchObject([{ level: "review" }]);
  expect(JSON.stringify(result)).not.toMatch(/Kp02|river/);
});

test.each([
  [".env", `STRIPE_API_KEY=${["pk", "live", RANDOM].join("_")}`],
  [".env", `SUPABASE_KEY=${["sb", "publishable", RANDOM].join("_")}`],
  [".env", `VITE_FIREBASE_API_KEY=AIza${RANDOM}`],
  [".env", `RECAPTCHA_SITE_KEY=${RANDOM}`],
  [".env", `ACCESS_KEY_ID=${RANDOM}`],
  ["site.config.js", `algolia: {\n  appId: "SHOP",\n  apiKey: "${RANDOM}",\n}`],
  ["i18n.lock", `password: ${RANDOM}`],
  [".env", `PASSWORD_HASH=${RANDOM}`],
  [".env", `API_TOKEN=encrypted:${RANDOM}`],
  [".env.example", `API_TOKEN=${RANDOM}`],
  ["a.js", `initializeApp({ apiKey: "AIza${RANDOM}" });`],
  ["a.js", `posthog.init({ token: "phc_${RANDOM}" });`],
  ["a.js", `const cacheKey = "${RANDOM}", nextPageToken = "${RANDOM}";`],
  ["a.js", `const token = "0x${"4f1c9a7e2b".repeat(4)}";`],
  ["a.js", `const settingKey = "useOAuth2ForLargeS3Uploads";`],
  ["a.js", `const password = await readPasswordFromS3Bucket2(name);`],
  ["a.test.js", `it("signs in", () => signIn({ apiKey: "${RANDOM}" }));`],
])("is quiet in %s: %s", async (path, line) => {
  expect((await review(path, line)).findings).toEqual([]);
});

test.each([
  [".env", "AUTH_TOKEN=#", jwt({ role: "service_role" })],
  ["a.py", 'URL = "https://#@git.invalid/a"', `ci:${jwt({ sub: "ci" })}`],
  ["a.py", 'URL = "https://ci:#@git.invalid/a"', FAKE_TOKEN],
])("a decision from version 0.1 still fits a secret in %s: %s", async (path, line, value) => {
  const { findings } = await review(path, line.replace("#", value));
  const identity = JSON.stringify(["secret/added", path, value, []]);
  const digest = createHash("sha256").update(`0${identity}`).digest("hex");
  expect(findings).toMatchObject([{ digest }]);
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

test("the path of a secret is not taken for one", async () => {
  const { findings } = await review("src/s3Client.js", CLIENT);
  expect(findings).toMatchObject([{ path: "src/s3Client.js" }]);
});
