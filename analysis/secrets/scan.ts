import type { SecretLintRuleContext, SecretLintSourceCode } from "@secretlint/types";
import { findCredentials, type SecretMatch } from "./credentials.js";
import { isPlaceholder } from "./placeholders.js";

/** This one would let a comment in the pull request hide a secret. */
const SUPPRESSION_RULE = "@secretlint/secretlint-rule-filter-comments";

/** These match a whole address. `findCredentials` finds the password in one of any scheme. */
const ADDRESS_RULES = /-(basicauth|database-connection-string)$/;

/** Tokens that agents and their projects often hold, and that secretlint has no rule for. */
const MORE_TOKENS: Record<string, RegExp> = {
  anthropic: /\bsk-ant-(?:oat|ort|admin)\d\d-[\w-]{60,200}/g,
  "aws-key-id": /\b(?:AKIA|ASIA)[A-Z2-7]{16}\b/g,
  openrouter: /\bsk-or-v1-[0-9a-f]{64}\b/g,
  pypi: /\bpypi-AgE[\w-]{60,400}/g,
  stripe: /\b[sr]k_live_[A-Za-z0-9]{24,120}\b/g,
  xai: /\bxai-[A-Za-z0-9]{80}\b/g,
};

/** Everything that may be a secret, placeholders included. A token may also match by its name. */
export async function scanForSecrets(text: string): Promise<SecretMatch[]> {
  const more = Object.entries(MORE_TOKENS).flatMap(([kind, pattern]) =>
    [...text.matchAll(pattern)].map((match) => ({ kind, start: match.index, value: match[0] })),
  );
  return [...(await runSecretlint(text)), ...more, ...findCredentials(text)];
}

/** What no report may repeat. */
export async function findSecrets(text: string): Promise<string[]> {
  const isOnlyNamed = ({ kind }: SecretMatch) => kind === "named";
  return (await scanForSecrets(text))
    .filter((match) => !isOnlyNamed(match) || !isPlaceholder(match.value))
    .map(({ value }) => value);
}

interface Report {
  message: Record<string, string>;
  range: [start: number, end: number];
}

/**
 * Runs secretlint's rules without its engine, whose profiler keeps a record of every scan for the
 * life of the process. They get no real path, as one of them would open it.
 */
async function runSecretlint(text: string): Promise<SecretMatch[]> {
  const { rules } = await import("@secretlint/secretlint-rule-preset-recommend");
  const source = { content: text, filePath: "text", ext: "", contentType: "text" };
  const matches: SecretMatch[] = [];

  for (const rule of rules) {
    if (rule.meta.id === SUPPRESSION_RULE || ADDRESS_RULES.test(rule.meta.id)) continue;
    const kind = rule.meta.id.replace("@secretlint/secretlint-rule-", "");
    const context = {
      createTranslator: () => (_: string, values: Record<string, string>) => values,
      report({ message, range: [start, end] }: Report) {
        // The AWS rule's range starts at the setting's name, and so stops short of the key's end.
        const value = (kind === "aws" ? message.KEY : undefined) ?? text.slice(start, end);
        matches.push({ kind, start: text.indexOf(value, start), value });
      },
    };
    const handlers = rule.create(context as unknown as SecretLintRuleContext, {});
    await handlers.file?.(source as SecretLintSourceCode);
  }
  return matches;
}
