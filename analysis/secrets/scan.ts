import type { SecretLintRuleContext, SecretLintSourceCode } from "@secretlint/types";

export interface SecretMatch {
  /** The provider or kind, as secretlint names its rule: `github`, `privatekey`. */
  kind: string;
  start: number;
  end: number;
}

/** This one would let a comment in the pull request hide a secret. */
const SUPPRESSION_RULE = "@secretlint/secretlint-rule-filter-comments";

/**
 * Runs secretlint's rules without its engine, whose profiler keeps a record of every scan for the
 * life of the process. They get no real path, as one of them would open it.
 */
export async function scanForSecrets(text: string): Promise<SecretMatch[]> {
  const { rules } = await import("@secretlint/secretlint-rule-preset-recommend");
  const source = { content: text, filePath: "text", ext: "", contentType: "text" };
  const matches: SecretMatch[] = [];

  for (const rule of rules.filter(({ meta }) => meta.id !== SUPPRESSION_RULE)) {
    const kind = rule.meta.id.replace("@secretlint/secretlint-rule-", "");
    const context = {
      createTranslator: () => () => null,
      report({ range: [start, end] }: { range: [number, number] }) {
        matches.push({ kind, start, end });
      },
    };
    const handlers = rule.create(context as unknown as SecretLintRuleContext, {});
    await handlers.file?.(source as SecretLintSourceCode);
  }
  return matches;
}

export async function findSecrets(text: string): Promise<string[]> {
  return (await scanForSecrets(text)).map(({ start, end }) => text.slice(start, end));
}
