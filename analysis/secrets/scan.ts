import { findCredentials, type SecretMatch } from "./credentials.js";
import { isPlaceholder } from "./placeholders.js";
import { applySecretlint, runSecretlint, type SecretlintRules } from "./secretlint.js";
import { findTokens } from "./shapes.js";

/** Everything that may be a secret, placeholders included. A token may also match by its name. */
export async function scanForSecrets(text: string): Promise<SecretMatch[]> {
  return [...(await runSecretlint(text)), ...ownMatches(text)];
}

/** What no report may repeat. */
export async function findSecrets(text: string): Promise<string[]> {
  return valuesToMask(await scanForSecrets(text));
}

/** The same, for a caller that cannot wait for secretlint's rules to load. */
export function findSecretsWith(rules: SecretlintRules, text: string): string[] {
  return valuesToMask([...applySecretlint(rules, text), ...ownMatches(text)]);
}

function ownMatches(text: string): SecretMatch[] {
  return [...findTokens(text), ...findCredentials(text)];
}

function valuesToMask(matches: SecretMatch[]): string[] {
  return matches
    .filter(({ kind, value }) => kind !== "named" || !isPlaceholder(value))
    .map(({ value }) => value);
}
