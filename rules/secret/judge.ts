import type { SecretMatch } from "../../analysis/secrets/credentials.js";
import { isPlaceholder, looksGenerated } from "../../analysis/secrets/placeholders.js";
import {
  isAgentFile,
  isCiFile,
  isDocumentation,
  isSnapshot,
  isTest,
} from "../../core/file-kinds.js";
import { matchesAny } from "../../core/glob.js";
import type { Level } from "../../core/levels.js";
import { code } from "../../core/prose.js";

const KINDS: Record<string, string> = {
  "1password": "a 1Password service token",
  anthropic: "an Anthropic key",
  aws: "an AWS secret key",
  "aws-key-id": "the id of an AWS access key",
  github: "a GitHub token",
  gitlab: "a GitLab token",
  "hashicorp-vault": "a Vault token",
  huggingface: "a Hugging Face token",
  npm: "an npm token",
  openai: "an OpenAI key",
  openrouter: "an OpenRouter key",
  privatekey: "a private key",
  pypi: "a PyPI token",
  sendgrid: "a SendGrid key",
  xai: "an xAI key",
};

const isFixture = matchesAny(["**/{fixtures,__fixtures__,mocks,cassettes,test-data,test_data}/**"]);
const isSettingsFile = matchesAny(["**/{.env,.env.*,*.env,.envrc,.npmrc,.yarnrc.yml,.pypirc}"]);
const isTemplate = matchesAny(["**/*.{example,sample,template,dist,test}"]);

const LOCAL_HOST =
  /^[^.]*$|^(?:127|0)\.|(?:^|\.)(?:example\.\w+|example|test|localhost|docker\.internal)$/i;
const SECRET_NAME = /token|secret|passw|api.?key|access.?key|private.?key|auth|bearer/i;
const PUBLIC_NAME = /public|publishable|anon|site|test|dummy|fake|mock|example/i;
const SAYS_EXAMPLE = /\b(?:for example|e\.g\.|dummy|fake|revoked|expired)(?![a-z])/i;
const LINE_START = 500;

export function describeSecret({ kind, label = "" }: SecretMatch): string {
  if (kind === "address") return `a password in an address on ${code(label)}`;
  if (kind === "named") return `what looks like a credential, as ${code(label)}`;
  return KINDS[kind] ?? `a ${kind.charAt(0).toUpperCase()}${kind.slice(1)} token`;
}

/** Null for what only stands for a secret. */
export function levelOfSecret(match: SecretMatch, path: string, line: string): Level | null {
  const isTestData = isTest(path) || isSnapshot(path) || isFixture(path);
  const isIllustration = isTestData || isDocumentation(path) || isTemplate(path);
  switch (match.kind) {
    case "privatekey":
      return isTestData ? "warn" : "block";
    case "address":
      return levelOfAddress(match, isIllustration);
    case "named":
      return !isIllustration && isCredentialSetting(match, path) ? "review" : null;
  }
  if (isPlaceholder(match.value)) return null;
  if (match.kind === "aws-key-id") return isIllustration ? null : "review";
  return isTestData || SAYS_EXAMPLE.test(line.slice(0, LINE_START)) ? "review" : "block";
}

function levelOfAddress({ value, label = "" }: SecretMatch, isIllustration: boolean): Level | null {
  const password = value.slice(value.indexOf(":") + 1);
  // A Sentry address holds a key that is meant to be shipped to browsers.
  if (LOCAL_HOST.test(label) || /\$|(?:^|\.)sentry\./.test(label)) return null;
  if (looksGenerated(password, 12)) return isIllustration ? "review" : "block";
  const isTyped = isPlaceholder(password) || /^\D*$|pass|secret|test/i.test(password);
  return isIllustration || isTyped ? null : "review";
}

/** In source code a long value under such a name is too often an id or a sample. */
function isCredentialSetting({ value, label = "" }: SecretMatch, path: string): boolean {
  const isSettings = isSettingsFile(path) || isCiFile(path) || isAgentFile(path);
  const isSecretName = SECRET_NAME.test(label) && !PUBLIC_NAME.test(label);
  return isSettings && !/\.mdx?$/i.test(path) && isSecretName && looksGenerated(value, 20);
}
