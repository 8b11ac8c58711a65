import type { SecretMatch } from "./credentials.js";
import { JWT, purposeOfJwt } from "./jwt.js";

/** Tokens that agents and their projects often hold, and that secretlint has no rule for. */
const TOKENS: Record<string, RegExp> = {
  anthropic: /\bsk-ant-(?:oat|ort|admin)\d\d-[\w-]{60,200}/g,
  "aws-key-id": /\b(?:AKIA|ASIA)[A-Z2-7]{16}\b/g,
  openrouter: /\bsk-or-v1-[0-9a-f]{64}\b/g,
  pypi: /\bpypi-AgE[\w-]{60,400}/g,
  stripe: /\b[sr]k_live_[A-Za-z0-9]{24,120}\b/g,
  xai: /\bxai-[A-Za-z0-9]{80}\b/g,
};

/**
 * Version 0.1 knew these only by the name or address that they stand in. Stored decisions are bound
 * to that whole value, so it still identifies the finding.
 */
const TOKENS_IN_CONTEXT: Record<string, RegExp> = {
  azure: /(?<=\b(?:Account|SharedAccess)Key=)[A-Za-z0-9+/]{43,86}={1,2}/g,
  digitalocean: /\bdo[opr]_v1_[0-9a-f]{64}\b/g,
  discord: /(?<=\bdiscord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/)[\w-]{60,80}/g,
  doppler: /\bdp\.(?:st|pt|ct|sa)\.(?:[\w-]{1,35}\.)?[A-Za-z0-9]{40,44}\b/g,
  "google-oauth": /\bGOCSPX-[\w-]{28}/g,
  jwt: JWT,
  mapbox: /\bsk\.eyJ[\w-]{20,400}\.[\w-]{20,60}/g,
  perplexity: /\bpplx-[A-Za-z0-9]{48}\b/g,
  posthog: /\bphx_[A-Za-z0-9]{40,60}\b/g,
  replicate: /\br8_[A-Za-z0-9]{37}\b/g,
  sentry: /\bsntry(?:u_[0-9a-f]{64}|s_eyJ[\w+/=]{60,400})/g,
  supabase: /\b(?:sb_secret_[\w-]{22,60}|sbp_[0-9a-f]{40}\b)/g,
  tailscale: /\btskey-[a-z]{3,10}-[A-Za-z0-9]{8,20}-[A-Za-z0-9]{24,64}\b/g,
  telegram: /(?<!\d)\d{8,10}:AA[\w-]{33}(?![\w-])/g,
  "test-mode": /\b[sr]k_test_[A-Za-z0-9]{24,120}\b/g,
  webhook: /\bwhsec_[A-Za-z0-9+/]{32,100}={0,2}/g,
};

/** Values that give nothing away, whatever they are called. */
const HARMLESS = [
  // Publishable keys of Stripe, Clerk, Supabase, Mapbox, Langfuse, PostHog, Datadog and RevenueCat.
  /^(?:pk_(?:live|test)_|sb_publishable_|pk\.eyJ|pk-lf-|phc_|pub[0-9a-f]{32}$|(?:appl|goog)_)/,
  // The public half of a key pair, and an account on a blockchain.
  /^(?:ssh-|AAAA[BCE]|age1|MIIBIjAN|MFkwEwYH|0x[0-9a-fA-F]{40}$)/,
  // A hash, or a value that is stored encrypted.
  /^(?:sha\d{1,3}[-:=]|pbkdf2|scrypt:|encrypted:|ENC\b|vault:|Ag[A-D][\w+/]{300})/,
  // Where the secret is kept.
  /^(?:arn:|projects\/|\.{0,2}\/[a-z.]+\/)|\.(?:json|pem|key|p12|txt)$/,
];

export function findTokens(text: string): SecretMatch[] {
  return Object.entries({ ...TOKENS, ...TOKENS_IN_CONTEXT }).flatMap(([kind, pattern]) =>
    [...text.matchAll(pattern)].map((match) => ({ kind, start: match.index, value: match[0] })),
  );
}

export function isBoundWithContext(kind: string): boolean {
  return Object.hasOwn(TOKENS_IN_CONTEXT, kind);
}

export function isHarmlessShape(value: string): boolean {
  const purpose = purposeOfJwt(value);
  return purpose === "public" || purpose === "sample" || HARMLESS.some((one) => one.test(value));
}

export function isGoogleKey(value: string): boolean {
  return value.startsWith("AIza");
}
