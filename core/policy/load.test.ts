import { expect, test } from "@jest/globals";
import { reviewSample, TODAY } from "../../test/support/review-sample.js";
import { crlf, text } from "../../test/support/text.js";
import { loadPolicy } from "./load.js";

const PATH = ".github/remit.yml";
const file = (source: string, label = PATH) => ({ label, isPrivate: false, text: source });

const POLICY = text`
  mode: enforce
  fail-on: review
  scope:
    forbid: [infra/**]
  rules:
    scope/stray-file: off
  waivers:
    - { rule: code/command-injection, path: scripts/**, reason: Trusted input, expires: 2027-06-30 }
`;

test("later layers win on choices, and add to lists", () => {
  const policy = loadPolicy([
    file(POLICY, "organisation"),
    null,
    file("mode: advisory\nscope: { forbid: secrets/ }\n"),
  ]);
  expect(policy).toMatchObject({
    mode: "advisory",
    failOn: "review",
    forbid: [{ glob: "infra/**" }, { glob: "secrets/" }],
    rules: { "scope/stray-file": "off" },
    waivers: [{ expires: "2027-06-30" }],
    sources: ["organisation", PATH],
    problems: [],
  });
});

test.each([
  ["CRLF", crlf(POLICY)],
  ["CR alone", `# Ours\n${POLICY}`.replaceAll("\n", "\r")],
  ["a no-break space after a colon", POLICY.replace("mode: ", "mode:\u00A0")],
  ["a no-break space before a colon", POLICY.replace("mode: ", "mode\u00A0: ")],
  ["no-break spaces throughout", POLICY.replaceAll(" ", "\u00A0")],
  ["a date with slashes", POLICY.replace("2027-06-30", "2027/06/30")],
  ["a date as one number", POLICY.replace("2027-06-30", "20270630")],
  ["a byte-order mark", `\uFEFF${POLICY}`],
  ["UTF-16", Buffer.from(`\uFEFF${POLICY}`, "utf16le")],
  ["capitals", POLICY.replace("mode: enforce", "Mode: Enforce")],
  ["full-width letters", POLICY.replace("enforce", "ｅｎｆｏｒｃｅ")],
  ["a key with no value", `${POLICY}unattributed:\n`],
])("a policy saved with %s is the same policy", async (_, saved) => {
  const clean = await reviewSample({ before: { [PATH]: POLICY } });
  expect((await reviewSample({ before: { [PATH]: saved } })).policy).toEqual(clean.policy);
  expect(clean.policy.mode).toBe("enforce");
});

test.each([
  ["fail-on: review\nmode: enforced\n", "Line 2: `mode` must be one of: advisory, enforce."],
  ["scope:\n  forbids: [infra/**]\n", "Line 2: `scope.forbids` is not a known key"],
  ["rules:\n\n  stray-file: off\n", "Line 3: `rules.stray-file` must be a rule id"],
  ["waivers:\n  - rule: scope/a\n    path: a\n", "Line 2: `waivers[0].reason` must say why"],
  [
    "waivers:\n  - rule: scope/a\n    path: a\n    reason: b\n    expires: 03/06/2027\n",
    "Line 5: `waivers[0].expires` could mean 2027-06-03 or 2027-03-06.",
  ],
  ["scope:\n  forbid:\n    - a\n    - '!b'\n", "Line 4: `scope.forbid[1]` starts with !"],
  ["scope:\n  forbid: [a, !a/b/**]\n", "or add a waiver of scope/forbidden-path"],
  ["# Ours\rfail-on: review\rmode: enforced\r", "Line 3: `mode` must be one of"],
  ["fail-on:\u00A0review\nmode: enforced\n", "Line 2: `mode` must be one of"],
  [
    "scope:\n  forbid:\n    - **/secret\n",
    "Line 3: this is not valid YAML: put quotes around a glob",
  ],
  ["mode: enforce\nmode: advisory\n", "Line 2: this is not valid YAML"],
  ["```yaml\nmode: enforce\n```\n", "Remove the Markdown code fence"],
  ["- mode\n", "Line 1: this must be a mapping"],
])("an invalid policy names its line and key: %j", async (source, reason) => {
  const result = await reviewSample({ before: { [PATH]: source } });
  expect(result).toMatchObject({
    complete: false,
    unread: [{ path: PATH, reason: expect.stringContaining(reason) }],
  });
});

test.each([
  ["“a/**”", "is in curly quotes"],
  ["' !a/**'", "negates nothing"],
])("the glob %s gets a notice, and the others still hold", async (glob, notice) => {
  const before = { [PATH]: `scope:\n  forbid: [${glob}, b]\n` };
  expect(await reviewSample({ before, after: { "a/a.txt": "", "b/b.txt": "" } })).toMatchObject({
    complete: true,
    findings: [{ rule: "scope/forbidden-path", path: "b/b.txt" }],
    notices: [expect.stringContaining(notice)],
  });
});

test("the valid keys of an invalid policy still hold, and an unreadable mode enforces", () => {
  expect(loadPolicy([file("scope: { forbid: [a] }\nrule: {}\n")])).toMatchObject({
    mode: "advisory",
    forbid: [{ glob: "a" }],
  });
  expect(loadPolicy([file("mode: enforced\n")]).mode).toBe("enforce");
  expect(loadPolicy([file("mode: [advisory\n")]).mode).toBe("enforce");
});

test.each([
  [TODAY, "allow", 1, []],
  [
    "2026-06-14",
    "block",
    0,
    ["A waiver of `scope/forbidden-path` in `.github/remit.yml` expired on 2026-06-14."],
  ],
])("a waiver that expires on %s gives %s", async (expires, verdict, waived, notices) => {
  const policy = `scope: { forbid: [infra] }\nwaivers: [{ rule: scope/forbidden-path, path: infra/a.txt, reason: Ours, expires: ${expires} }]`;
  const result = await reviewSample({
    before: { [PATH]: policy },
    after: { "infra/a.txt": "new\n" },
  });
  expect(result).toMatchObject({ verdict, notices });
  expect(result.waived).toHaveLength(waived);
});

test("a repository may tighten what is locked, and is told what else was ignored", () => {
  const organisation =
    "mode: enforce\nrules: { code/a: review }\nlocked: [mode, unattributed, code/a, code/b, code/c]";
  const own = text`
    mode: advisory
    unattributed: full
    solo-maintainer: true
    rules: { code/a: warn, code/b: off, code/c: review, code/d: off }
    waivers: [{ rule: code/a, path: a, reason: Ours }, { rule: code/e, path: a, reason: Ours }]
  `;
  const policy = loadPolicy([file(organisation, "organisation"), file(own)]);
  expect(policy).toMatchObject({
    mode: "enforce",
    unattributed: "full",
    isSoloMaintainer: true,
    waivers: [{ rule: "code/e" }],
  });
  expect([policy.rules, policy.floors]).toEqual([
    { "code/a": "review", "code/d": "off" },
    { "code/c": "review" },
  ]);
  expect(policy.notices.map((notice) => notice.split(" ")[0])).toEqual([
    "`mode`",
    "`rules.code/a`",
    "`rules.code/b`",
    "`waivers[0]`",
  ]);
});
