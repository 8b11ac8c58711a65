import type { rules as presetRules } from "@secretlint/secretlint-rule-preset-recommend";
import type { SecretLintRuleContext, SecretLintSourceCode } from "@secretlint/types";
import { maySkip } from "../../core/shortcuts.js";
import type { SecretMatch } from "./credentials.js";

const ID_START = "@secretlint/secretlint-rule-";

export const UNUSED_RULES = [
  // It would let a comment in the pull request hide a secret.
  "filter-comments",
  // These match a whole address. `findCredentials` finds the password in one of any scheme.
  "basicauth",
  "database-connection-string",
  // It opens files by their path. The key in one is found as a private key.
  "gcp",
];

/** All that a rule finds holds one of its clues. Its patterns are slow, and few texts hold any. */
export const CLUES: Record<string, string[]> = {
  "1password": ["ops_ey"],
  anthropic: ["sk-ant-"],
  aws: ["access_key", "accesskey"],
  databricks: ["dapi"],
  docker: ["dckr_pat_"],
  figma: ["figd_"],
  github: ["ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_"],
  gitlab: ["glpat-"],
  grafana: ["glc_", "glsa_"],
  groq: ["gsk_"],
  "hashicorp-vault": ["hvs.", "hvb.", "hvr."],
  huggingface: ["hf_"],
  linear: ["lin_api_"],
  notion: ["ntn_"],
  npm: ["npm_"],
  openai: ["t3blbkfj"],
  privatekey: ["private key"],
  sendgrid: ["sg."],
  shopify: ["shppa_", "shpca_", "shpat_", "shpss_"],
  slack: ["xox", "xapp-", "hooks.slack.com"],
  vercel: ["vcp_", "vci_", "vca_", "vcr_", "vck_"],
};

interface Report {
  message: Record<string, string>;
  range: [start: number, end: number];
}

export type SecretlintRules = typeof presetRules;

/** Loads the rules only for a text that holds a clue. */
export async function runSecretlint(text: string): Promise<SecretMatch[]> {
  const kinds = kindsCluedIn(text);
  if (kinds.length === 0) return [];
  const { rules } = await import("@secretlint/secretlint-rule-preset-recommend");
  return applySecretlint(rules, text, kinds);
}

function kindsCluedIn(text: string): string[] {
  const lowerCase = text.toLowerCase();
  return Object.entries(CLUES)
    .filter(([, clues]) => !maySkip(!clues.some((clue) => lowerCase.includes(clue))))
    .map(([kind]) => kind);
}

/**
 * Runs secretlint's rules without its engine, whose profiler keeps a record of every scan for the
 * life of the process. They get no real path, as they might open it. None of them waits for anything.
 */
export function applySecretlint(
  rules: SecretlintRules,
  text: string,
  kinds = kindsCluedIn(text),
): SecretMatch[] {
  const source = { content: text, filePath: "text", ext: "", contentType: "text" };
  const matches: SecretMatch[] = [];
  for (const rule of rules) {
    const kind = rule.meta.id.replace(ID_START, "");
    if (!kinds.includes(kind)) continue;
    const context = {
      createTranslator: () => (_: string, values: Record<string, string>) => values,
      report({ message, range: [start, end] }: Report) {
        // The AWS rule's range starts at the setting's name, and so stops short of the key's end.
        const value = (kind === "aws" ? message.KEY : undefined) ?? text.slice(start, end);
        matches.push({ kind, start: text.indexOf(value, start), value });
      },
    };
    const handlers = rule.create(context as unknown as SecretLintRuleContext, {});
    void handlers.file?.(source as SecretLintSourceCode);
  }
  return matches;
}
