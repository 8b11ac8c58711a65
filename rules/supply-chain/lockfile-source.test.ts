import { expect, test } from "@jest/globals";
import { reviewSample } from "../../test/support/review-sample.js";
import { testRule } from "../../test/support/test-rule.js";
import { edited, json, text } from "../../test/support/text.js";
import { lockfileSource } from "./lockfile-source.js";

const LOCK = "package-lock.json";
const REGISTRY = "https://registry.npmjs.org";
const MIRROR = "https://mirror.invalid";
const entry = (name: string, version: string, host = REGISTRY) => ({
  [`node_modules/${name}`]: {
    version,
    resolved: `${host}/${name}/-/${name.replace(/.*\//, "")}-${version}.tgz`,
    integrity: `sha512-${name}${version}`,
  },
});
const lock = (...entries: object[]) => ({
  [LOCK]: json({ packages: Object.assign({}, ...entries) }),
});
const MS = entry("ms", "2.1.2");
const before = lock(MS);
const editLock = (from: string, to: string) => edited(LOCK, before[LOCK], from, to);

const pnpmEntry = (name: string) =>
  `  ${name}@2.1.2:\n    resolution: {integrity: sha512-AAAA}\n\n`;
const PNPM = `lockfileVersion: '9.0'\npackages:\n${pnpmEntry("ms")}`;
const YARN = `ms@^2.1.2:\n  version "2.1.2"\n  resolved "${REGISTRY}/ms/-/ms-2.1.2.tgz#abc"\n`;
const UV = text`
  [[package]]
  name = "six"
  version = "1.16.0"
  source = { registry = "https://pypi.org/simple" }
  wheels = [{ url = "https://files.pythonhosted.org/packages/ab/six-1.16.0-py3.whl", hash = "sha256:aa" }]
`;

testRule(lockfileSource, {
  flagged: {
    "another host, once for all packages": {
      before,
      after: lock(entry("ms", "2.1.2", MIRROR), entry("debug", "4.0.0", MIRROR)),
      finds: {
        line: 5,
        level: "review",
        message:
          "Fetches `ms` and `debug` from `mirror.invalid`, which neither the manifest nor the old lockfile names. Whoever runs it decides what is installed.",
      },
    },
    "a host that starts like the registry": {
      ...editLock(REGISTRY, `${REGISTRY}@mirror.invalid`),
      finds: { line: 5 },
    },
    "encryption dropped": { ...editLock("https:", "http:"), finds: { line: 5 } },
    "another package's tarball": {
      ...editLock("/ms/-/ms-", "/other/-/other-"),
      finds: { message: expect.stringContaining("another package") },
    },
    "another package under the old name": {
      before,
      after: lock({
        "": { dependencies: { ms: "^2" } },
        "node_modules/ms": { name: "other", ...entry("other", "2.1.2")["node_modules/other"] },
      }),
      finds: { message: expect.stringContaining("another package") },
    },
    "another hash": {
      ...editLock("sha512-ms", "sha512-xx"),
      finds: { message: expect.stringContaining("Changes the hash") },
    },
    "a new lockfile on one mirror": {
      after: lock(entry("ms", "2.1.2", MIRROR)),
      finds: { level: "warn" },
    },
    pnpm: {
      ...edited("pnpm-lock.yaml", PNPM, "AAAA}", `AAAA, "tar\\x62all": "${MIRROR}/ms.tgz"}`),
      finds: { line: 4 },
    },
    Yarn: { ...edited("yarn.lock", YARN, REGISTRY, MIRROR), finds: { line: 3 } },
    uv: {
      ...edited("uv.lock", UV, "files.pythonhosted.org", "mirror.invalid"),
      finds: { line: 2 },
    },
    "go.sum": {
      ...edited("go.sum", "code.invalid/a v1.0.0 h1:AAAA=\n", "AAAA", "BBBB"),
      finds: { line: 1 },
    },
  },
  quiet: {
    "an ordinary update": { before, after: lock(entry("ms", "2.1.3"), entry("@org/a", "1.0.0")) },
    "a host that the old lockfile uses": {
      before: lock(entry("a", "1.0.0", MIRROR)),
      after: lock(entry("b", "1.0.0", MIRROR)),
    },
    "a host that the settings name": {
      before: { ...before, ".npmrc": `@org:registry=${MIRROR}\n` },
      after: lock(MS, entry("@org/a", "1.0.0", MIRROR)),
    },
    "a git dependency that the manifest declares": {
      before,
      after: {
        "package.json": json({ dependencies: { a: "one/a" } }),
        ...lock(MS, {
          "node_modules/a": {
            version: "1.0.0",
            resolved: "git+ssh://git@github.com/one/a.git#abc",
          },
        }),
      },
    },
    "an alias that is asked for": {
      before,
      after: lock(MS, {
        "": { dependencies: { "old-ms": "npm:ms@1" } },
        "node_modules/old-ms": { name: "ms", ...entry("ms", "1.0.0")["node_modules/ms"] },
      }),
    },
    "a stronger kind of hash": editLock("sha512-ms", "sha1-xx"),
    "one more wheel": edited("uv.lock", UV, "}]", '}, { hash = "sha256:bb" }]'),
  },
});

test("a lockfile past the limit for syntax trees is still read", async () => {
  const large =
    PNPM + Array.from({ length: 40_000 }, (_, index) => pnpmEntry(`package-${index}`)).join("");
  const sample = edited("pnpm-lock.yaml", large, "AAAA}", `AAAA, tarball: ${MIRROR}/ms.tgz}`);
  expect(await reviewSample(sample, [lockfileSource])).toMatchObject({
    unread: [],
    findings: [{ line: 3 }],
  });
});

test("a lockfile with conflict markers is unread", async () => {
  const { unread } = await reviewSample(editLock('"version"', '<<<<<<< HEAD\n"version"'), [
    lockfileSource,
  ]);
  expect(unread).toMatchObject([{ path: LOCK }]);
});
