import { findCredentials, type SecretMatch } from "./credentials.js";
import { isPlaceholder } from "./placeholders.js";
import { runSecretlint } from "./secretlint.js";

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
