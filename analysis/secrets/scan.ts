import { findCredentials, type SecretMatch } from "./credentials.js";
import { isPlaceholder } from "./placeholders.js";
import { runSecretlint } from "./secretlint.js";
import { findTokens } from "./shapes.js";

/** Everything that may be a secret, placeholders included. A token may also match by its name. */
export async function scanForSecrets(text: string): Promise<SecretMatch[]> {
  return [...(await runSecretlint(text)), ...findTokens(text), ...findCredentials(text)];
}

/** What no report may repeat. */
export async function findSecrets(text: string): Promise<string[]> {
  const isOnlyNamed = ({ kind }: SecretMatch) => kind === "named";
  return (await scanForSecrets(text))
    .filter((match) => !isOnlyNamed(match) || !isPlaceholder(match.value))
    .map(({ value }) => value);
}
