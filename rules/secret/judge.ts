import type { SecretMatch } from "../../analysis/secrets/credentials.js";
import { purposeOfJwt } from "../../analysis/secrets/jwt.js";
import {
  isPublicInContext,
  namesPassword,
  namesSecret,
  saysConfidential,
} from "../../analysis/secrets/names.js";
import {
  isPlaceholder,
  isWording,
  looksGenerated,
  looksLikePassword,
} from "../../analysis/secrets/placeholders.js";
import { isGoogleKey, isHarmlessShape } from "../../analysis/secrets/shapes.js";
import {
  isAgentFile,
  isCiFile,
  isDocumentation,
  isLockfile,
  isTranslation,
} from "../../core/file-kinds.js";
import type { FileRoles } from "../../core/file-roles.js";
import { matchesAny } from "../../core/glob.js";
import type { Level } from "../../core/levels.js";
import { code } from "../../core/prose.js";

const KINDS: Record<string, string> = {
  "1password": "a 1Password service token",
  anthropic: "an Anthropic key",
  aws: "an AWS secret key",
  "aws-key-id": "the id of an AWS access key",
  azure: "an Azure access key",
  digitalocean: "a DigitalOcean token",
  discord: "the address of a Discord webhook",
  github: "a GitHub token",
  gitlab: "a GitLab token",
  "google-oauth": "a Google OAuth secret",
  "hashicorp-vault": "a Vault token",
  huggingface: "a Hugging Face token",
  jwt: "a signed token (JWT)",
  npm: "an npm token",
  openai: "an OpenAI key",
  openrouter: "an OpenRouter key",
  privatekey: "a private key",
  pypi: "a PyPI token",
  sendgrid: "a SendGrid key",
  supabase: "a Supabase secret key",
  "test-mode": "the secret key of a service's test mode",
  webhook: "a webhook's signing secret",
  xai: "an xAI key",
};

const isSettingsFile = matchesAny(["**/{.env,.env.*,*.env,.envrc,.npmrc,.yarnrc.yml,.pypirc}"]);
const isTemplate = matchesAny(["**/*.{example,sample,template,dist,test,testing}"]);

const LOCAL_HOST =
  /^[^.]*$|^(?:127|0)\.|(?:^|\.)(?:example\.\w+|example|test|localhost|docker\.internal)$/i;
const SAYS_EXAMPLE = /\b(?:for example|e\.g\.|dummy|fake|revoked|expired)(?![a-z])/i;
const LINE_START = 500;

export function describeSecret({ kind, value, label = "" }: SecretMatch): string {
  if (kind === "address") return `a password in an address on ${code(label)}`;
  if (kind === "named") return `what looks like a credential, as ${code(label)}`;
  if (kind === "jwt" && purposeOfJwt(value) === "privileged")
    return "a signed token (JWT) whose claims give it a service's or an administrator's rights";
  return KINDS[kind] ?? `a ${kind.charAt(0).toUpperCase()}${kind.slice(1)} token`;
}

/** What a file is for, as far as that makes a value in it less likely to be in use. */
export function purposeOfFile(
  path: string,
  roles: FileRoles,
): { isTestData: boolean; isIllustration: boolean } {
  const isTestData = roles.is(path, "test", "fixture");
  return { isTestData, isIllustration: isTestData || isDocumentation(path) || isTemplate(path) };
}

/** Null for what only stands for a secret, and for a key that is public by design. */
export function levelOfSecret(
  match: SecretMatch,
  path: string,
  line: string,
  roles: FileRoles,
): Level | null {
  const { isTestData, isIllustration } = purposeOfFile(path, roles);
  switch (match.kind) {
    case "privatekey":
      return isTestData ? "warn" : "block";
    case "address":
      return levelOfAddress(match, isIllustration);
    case "named":
      return !isIllustration && isNamedSecret(match, path) ? "review" : null;
    case "test-mode":
      return isIllustration || !looksGenerated(match.value.replace("_test_", ""), 20)
        ? null
        : "warn";
    case "jwt": {
      const purpose = purposeOfJwt(match.value);
      if (purpose === "public" || purpose === "sample") return null;
      if (purpose === "other")
        return isIllustration || isPlaceholder(match.value) ? null : "review";
    }
  }
  if (isPlaceholder(match.value)) return null;
  // Neither is a secret for certain: an installed program has to ship its OAuth secret.
  if (match.kind === "aws-key-id" || match.kind === "google-oauth")
    return isIllustration ? null : "review";
  // In working code, a comment that calls a real-looking token fake changes nothing.
  const isCalledExample = isIllustration && SAYS_EXAMPLE.test(line.slice(0, LINE_START));
  return isTestData || isCalledExample ? "review" : "block";
}

function levelOfAddress({ value, label = "" }: SecretMatch, isIllustration: boolean): Level | null {
  const password = value.slice(value.indexOf(":") + 1);
  // A Sentry address holds a key that is meant to be shipped to browsers.
  if (LOCAL_HOST.test(label) || /\$|(?:^|\.)sentry\./.test(label)) return null;
  if (looksGenerated(password, 12)) return isIllustration ? "review" : "block";
  const isTyped = isPlaceholder(password) || /^\D*$|pass|secret|test/i.test(password);
  return isIllustration || isTyped ? null : "review";
}

/** Both the name and the value must look the part. */
function isNamedSecret({ value, label = "", lead = "" }: SecretMatch, path: string): boolean {
  // Any tool's lock file lists checksums by name.
  if (/\.(?:mdx?|lock)$/i.test(path) || isLockfile(path) || isTranslation(path)) return false;
  if (!namesSecret(label) || isHarmlessShape(value)) return false;
  // One shape serves Firebase and Maps, whose keys ship to browsers, and Gemini, whose keys must not.
  if (isGoogleKey(value) && !saysConfidential(label) && !isSettingsFile(path)) return false;

  const isSettings = isSettingsFile(path) || isCiFile(path) || isAgentFile(path);
  if (isSettings && looksGenerated(value, 20)) return true;
  if (isPublicInContext(label, lead)) return false;
  const isPassword = namesPassword(label);
  if (isPassword && looksLikePassword(value, isSettings)) return true;
  return looksGenerated(value, isPassword ? 12 : 20) && !isWording(value);
}
