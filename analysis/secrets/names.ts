import { wordsOf } from "../code/security/calls.js";

const anyOf = (words: string) => new RegExp(`\\b(?:${words.trim().split(/\s+/).join("|")})\\b`);

/** What the value is. Words may be run together, as in `PGPASSWORD` and `apikey`. */
const NOUN =
  /(?:secret|token|passw(?:or)?d|passphrase)$|^(?:db|smtp|mail|admin|user|store|key|ssh)?(?:pass|pwd?)$|^(?:api|app|access|secret|private|auth|master|account|signing)?key$|^(?:pat|credentials?|auth|authorization|bearer|pepper)$/;
/** These may follow the noun and leave it the subject, unlike `url` in `TOKEN_URL`. */
const MODIFIER = anyOf(String.raw`
  default fallback dev development local prod production staging live old new primary secondary
  value string str bytes raw base b hex v const env signature sig \d+`);
/** As in `TOKEN_GITHUB`, unless the last word is a property, as in `TOKEN_ID`. */
const NOUN_FIRST = /^(TOKEN|PASSWORD|SECRET|(?:API|SECRET)_KEY)_([A-Z]+)$/;
const PROPERTY = anyOf(`
  id uuid name arn ref url uri path file hash digest sha checksum fingerprint prefix pattern regex
  chars charset alphabet address addr contract mint program topic version iv header ttl`);

/** Whatever else the name says, such a value must stay on the server. */
const CONFIDENTIAL = anyOf(String.raw`
  \w*secret \w*passw(?:or)?d passphrase private service.role admin master signing
  openai anthropic gemini github`);
const PUBLIC = anyOf(`
  public pub publishable anon anonymous site sitekey client.(?:key|token) browser search.only
  (?:firebase|maps|docsearch|algolia.search|pusher|posthog|amplitude|bugsnag)(?:.api|.app|.web)?.key
  (?:mixpanel|posthog)(?:.project)?.token (?:write|ingestion|instrumentation|telemetry).key`);
const BROWSER_SERVICE = /algolia|docsearch|cf-beacon|mixpanel|amplitude|bugsnag|posthog|rollbar/i;
const MADE_UP = anyOf("test tests testing dummy fake mock example sample invalid expired");
/** A key that finds something, or a token that marks a place. */
const IDENTIFIER = anyOf(`
  (?:cache|storage|idempotency|partition|sort|row|object|foreign|lookup|map|query|dedupe?|route|flag|feature|project|issue|translation|message|index|unique|gpg|recv|kms|host|item|file|asset).key
  (?:page|next|continuation|cursor|sync|cancell?ation|design).token encrypted hashed`);

const SIGNING_SECRET = anyOf(String.raw`
  (?:jwt|jws|sign|signing|signature|hmac|session|cookie|csrf|\w*auth|token|refresh|access|webhook|encryption|app|django|flask).?secret
  (?:cookie|session).password (?:signing|sign|hmac|encryption|jwt.private).?key`);
const NAME_SHAPE = /^(?:[A-Z][A-Z\d]*(?:_[A-Z\d]+)+|[a-zA-Z_]+(?:\.[a-zA-Z_]+)+|[xX]-[\w-]+)$/;
const OTHER_PARTY = anyOf("client consumer oauth aws s minio facebook twitter");

/** In lower case, without numbering: `API_KEY_2` and `apiKey2` both start "api key". */
function plainWords(name: string): string[] {
  return wordsOf(name)
    .split(" ")
    .map((word) => word.replace(/(?<=[a-z])\d+$/, ""));
}

/** The words up to the noun, or none where the name is not of a credential. */
function credentialWordsOf(name: string): string[] {
  const words = plainWords(name);
  const last = words.findLastIndex((word) => !MODIFIER.test(word));
  if (NOUN.test(words[last] ?? "")) return words.slice(0, last + 1);
  // A variable may name its service last.
  const [, noun, service = ""] = NOUN_FIRST.exec(name) ?? [];
  const isService = noun !== undefined && !PROPERTY.test(service.toLowerCase());
  return isService ? plainWords(`${service}_${noun}`) : [];
}

export function namesCredential(name: string): boolean {
  return credentialWordsOf(name).length > 0;
}

export function namesPassword(name: string): boolean {
  return /pass|pw/.test(credentialWordsOf(name).at(-1) ?? "");
}

export function saysConfidential(name: string): boolean {
  return CONFIDENTIAL.test(plainWords(name).join(" "));
}

/** A credential that is neither public by design, nor made up, nor merely called a key. */
export function namesSecret(name: string): boolean {
  const subject = credentialWordsOf(name).join(" ");
  if (["", "key"].includes(subject) || MADE_UP.test(subject) || IDENTIFIER.test(subject))
    return false;
  return CONFIDENTIAL.test(subject) || !PUBLIC.test(subject);
}

/**
 * Whether the name is of a key that signs or encrypts. "maybe" is for `secret` or `JWT_KEY`, which
 * do so only where the code around them signs.
 */
export function namesSigningKey(name: string): "yes" | "maybe" | "no" {
  const words = credentialWordsOf(name);
  const subject = words.join(" ");
  if (MADE_UP.test(subject) || OTHER_PARTY.test(subject) || /\bpublic key/.test(subject))
    return "no";
  const core = words.filter((word) => !MODIFIER.test(word)).join(" ");
  if (/(?:secret|key|password)$/.test(core) && SIGNING_SECRET.test(core)) return "yes";
  // Django's, Flask's and Rails's.
  if (name === "SECRET_KEY" || /secret.?key.?base$|^app\.secret_key$/i.test(name)) return "yes";
  return /^(?:(?:api |server |shared )?secret|secret ?key|(?:jwt|app) key)$/.test(core)
    ? "maybe"
    : "no";
}

/** Such as Algolia's search key, where the object around `apiKey` names the service. */
export function isPublicInContext(name: string, lead: string): boolean {
  return /^(?:api.?key|(?:access.?)?token)$/i.test(name) && BROWSER_SERVICE.test(lead);
}

/** `SESSION_SECRET = "session_secret"` names a field, a setting or a header, and holds no key. */
export function repeatsName(name: string, value: string): boolean {
  const [own, said] = [plainWords(name), plainWords(value)];
  return NAME_SHAPE.test(value) || own.join("") === said.join("");
}
