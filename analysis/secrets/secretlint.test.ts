import { expect, test } from "@jest/globals";
import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import { withoutShortcuts } from "../../core/shortcuts.js";
import { CLUES, runSecretlint, UNUSED_RULES } from "./secretlint.js";

const letters = (count: number) => "qZrLmXvdKpTwnBue".repeat(30).slice(0, count);
const hex = (count: number) => "4f1c9a7e".repeat(5).slice(0, count);
const each = (starts: string[], rest: string) => starts.map((start) => start + rest);
const frame = (word: string) => `-----${word} RSA PRIVATE KEY-----`;
const base64 = (value: object) => Buffer.from(JSON.stringify(value)).toString("base64");

const SAMPLES: Record<string, string[]> = {
  "1password": [`ops_${base64({ secretKey: letters(120) })}`],
  anthropic: [`sk-ant-api03-${letters(93)}AA`],
  aws: each(["AWS_SECRET_ACCESS_KEY=", "SecretAccessKey: "], letters(40)),
  databricks: [`dapi${hex(32)}`],
  docker: [`dckr_pat_${letters(27)}`],
  figma: [`figd_${letters(40)}`],
  github: [
    ...each(["ghp_", "gho_", "ghu_", "ghs_", "ghr_"], letters(36)),
    `github_pat_${letters(82)}`,
  ],
  gitlab: [`glpat-${letters(20)}`],
  grafana: [`glc_${letters(32)}`, `glsa_${letters(32)}_${hex(8)}`],
  groq: [`gsk_${letters(52)}`],
  "hashicorp-vault": [...each(["hvs.", "hvr."], letters(90)), `hvb.${letters(138)}`],
  huggingface: [`hf_${letters(34)}`],
  linear: [`lin_api_${letters(40)}`],
  notion: [`ntn_${"7".repeat(11)}${letters(35)}`],
  npm: [`npm_${letters(36)}`],
  openai: [`sk-${letters(20)}T3BlbkFJ${letters(20)}`],
  privatekey: [`${frame("BEGIN")}\nMI${letters(120)}\n${frame("END")}`],
  sendgrid: [`SG.${letters(22)}.${letters(43)}`],
  shopify: each(["shppa_", "shpca_", "shpat_", "shpss_"], letters(32)),
  slack: [
    ...each(["xoxb", "xoxp", "xapp"], `-1-${letters(12)}-${letters(24)}`),
    ["https:/", "HOOKS.slack.com", "services", "T1", "B2", letters(24)].join("/"),
  ],
  vercel: each(["vcp_", "vci_", "vca_", "vcr_", "vck_"], letters(24)),
};

test("each of secretlint's rules has clues, or is left out on purpose", () => {
  const kinds = rules.map(({ meta }) => meta.id.replace("@secretlint/secretlint-rule-", ""));
  expect([...Object.keys(CLUES), ...UNUSED_RULES].sort()).toEqual(kinds.sort());
});

test.each(Object.keys(CLUES))("the clues miss no form of a %s secret", async (kind) => {
  expect(SAMPLES[kind]).not.toHaveLength(0);
  for (const sample of SAMPLES[kind] ?? []) {
    const found = await runSecretlint(sample);
    expect(found).toMatchObject([{ kind }]);
    expect(found).toEqual(await withoutShortcuts(() => runSecretlint(sample)));
  }
});
