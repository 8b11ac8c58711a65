import { expect, test } from "@jest/globals";
import { reviewSample } from "../../test/support/review-sample.js";
import { testRule } from "../../test/support/test-rule.js";
import { crlf, edited, text } from "../../test/support/text.js";
import { policyLoosened } from "./loosened.js";

const PATH = ".github/remit.yml";
const POLICY = text`
  mode: enforce
  scope:
    forbid: [infra/**]
  waivers:
    - { rule: policy/loosened, path: samples/**, reason: Samples, expires: 2027-06-30 }
`;
const edit = (from: string, to: string) => edited(PATH, POLICY, from, to);
const adds = (line: string) => edit("scope:", `${line}\nscope:`);
const says = (effect: string) => ({ message: expect.stringContaining(effect) });

testRule(policyLoosened, {
  flagged: {
    "advisory mode": {
      ...edit("enforce", "advisory"),
      finds: {
        line: 1,
        level: "block",
        message: "Once this is merged, findings no longer fail the check.",
      },
    },
    "a deleted policy": {
      before: { [PATH]: POLICY },
      after: { [PATH]: null },
      finds: [{ side: "base", line: 1 }, says("`infra/**` is no longer forbidden")],
    },
    "a new file that takes precedence": {
      before: { ".github/remit.yaml": "mode: enforce\n" },
      after: { [PATH]: "" },
      finds: says("no longer fail"),
    },
    "a narrower ban": {
      ...edit("infra/**", "infra/old/**"),
      finds: says("`infra/**` is no longer forbidden"),
    },
    "skipping unmarked changes": {
      ...adds("unattributed: skip"),
      finds: says("are no longer reviewed"),
    },
    "a solo maintainer, in a first policy": {
      after: { [PATH]: "solo-maintainer: true\n" },
      finds: says("can clear its blocking findings"),
    },
    "a rule switched off": {
      ...adds("rules: { policy/loosened: off }"),
      finds: says("`policy/loosened` is switched off"),
    },
    "a longer waiver": { ...edit("2027", "2037"), finds: says("until 2037-06-30") },
    "a wider waiver": { ...edit("samples/**", "src/**"), finds: says("is waived for `src/**`") },
    "a weaker baseline": {
      before: {
        [PATH]: "baseline: { sandbox: true, deny: Bash(sudo *), mcp-servers: [], skills: [] }",
      },
      after: { [PATH]: "baseline: { deny: Bash(sudo rm *), mcp-servers: [docs] }" },
      finds: [
        says("no longer need a sandbox"),
        says("deny `Bash(sudo *)`"),
        says("server `docs`"),
        says("agents' skills"),
      ],
    },
    "a lifted lock": {
      before: { [PATH]: "locked: [mode]\n" },
      after: { [PATH]: "" },
      finds: says("may loosen `mode`"),
    },
  },
  quiet: {
    "a first policy that only tightens": { after: { [PATH]: "mode: enforce\nfail-on: review\n" } },
    "a wider ban": edit("infra/**", "'**/infra/**'"),
    "a stricter baseline": {
      before: { [PATH]: "baseline: { deny: Bash(sudo rm *), skills: [release-*] }" },
      after: { [PATH]: "baseline: { sandbox: true, deny: Bash(sudo *), skills: [release-notes] }" },
    },
    "a shorter waiver": edit("2027", "2026"),
    "a new layout": { before: { [PATH]: POLICY }, after: { [PATH]: crlf(`# Ours.\n${POLICY}`) } },
    "a sample of a policy elsewhere": {
      after: { "docs/.github/remit.yml": "unattributed: skip\n" },
    },
  },
});

test("an old mistake in the policy hides no loosening", async () => {
  const { findings } = await reviewSample(
    edited(PATH, `${POLICY}fail_on: review\n`, "enforce", "advisory"),
  );
  expect(findings).toMatchObject([{ rule: "policy/loosened" }]);
});

test("holding a rule at warn loosens a policy that fails on review", async () => {
  const holds = (policy: string) =>
    reviewSample({
      before: { [PATH]: policy },
      after: { [PATH]: `${policy}rules: { scope/unrequested-ci-change: warn }` },
    });
  expect((await holds("mode: enforce\nfail-on: review\n")).findings).toMatchObject([
    says("can no longer ask for a decision"),
  ]);
  expect((await holds("mode: enforce\n")).findings).toEqual([]);
});
