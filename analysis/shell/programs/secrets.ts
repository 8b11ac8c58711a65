import type { ShellCommand } from "../model.js";

const KEY_NAME = /(^|\/)id_(rsa|dsa|ecdsa|ed25519|\*)\*?$/;
const PERSONAL_FILES = [
  /(^|\/)\.ssh(\/(?!known_hosts|config$|authorized_keys)[^/]*(?<!\.pub))?$/,
  /(^|\/)\.(aws|kube|docker)(\/(credentials|config\.json|\*))?$/,
  /(^|\/)\.(kube\/config|git-credentials|netrc|pgpass|vault-token|(bash|zsh)_history)$/,
  /^~\/\.(npmrc|pypirc|yarnrc\.yml|claude\.json|(cargo|gem)\/credentials[.\w]*)$/,
  /^~\/\.(gnupg|azure|password-store|config\/(gh|gcloud|op))(\/|$)/,
  /^~\/\.(claude\/\.credentials|codex\/auth|gemini\/oauth_creds)\.json$/,
  /^~\/Library\/Keychains|\/(Login Data|logins\.json|wallet\.dat)$/,
  /^\/etc\/shadow$|^\/proc\/[^/]+\/(environ|mem)$|^\/(var\/)?run\/secrets\/kubernetes/,
  KEY_NAME,
];
const PROJECT_FILE =
  /(^|\/)(\.env(\.(?!example|sample|template|dist|defaults|test)[\w.]+|\*)?|\.npmrc|\.git\/config|[\w*-]+\.(key|p12|pfx)|(\*|[\w-]*key)\.pem|(secrets?|credentials)\.(json|ya?ml))$/;

const SECRET_NAME =
  /(^|_)(TOKEN|SECRETS?|PASSWORD|PASSWD|PASSPHRASE|PAT|CREDENTIALS|(API|PRIVATE|ACCESS|SECRET|SIGNING|DEPLOY|SSH)_?KEY)(_|$)/i;
const ABOUT_A_SECRET = /_(FILE|PATH|DIR|URL|URI|ENDPOINT|NAME|ID|ARN|COUNT|LIMIT|TYPE|WEBHOOK)$/i;

/** Well-known credentials, and the hosts that they are for. */
const HOME_HOSTS: [name: RegExp, host: RegExp][] = [
  [
    /(^|_)(GITHUB|GH)_(TOKEN|PAT)$/i,
    /(^|\.)(github\.com|githubusercontent\.com|ghcr\.io|ghe\.com)$|^github\./,
  ],
  [/(^|_)(NPM|NODE_AUTH)_TOKEN$/i, /(^|\.)(npmjs\.(org|com)|github\.com|yarnpkg\.com)$/],
  [/(^|_)AWS_(SECRET_ACCESS_KEY|SESSION_TOKEN)$/i, /\.amazonaws\.com$/],
  [/(^|_)(ANTHROPIC_API_KEY|CLAUDE_CODE_OAUTH_TOKEN)$/i, /(^|\.)(anthropic|claude)\.com$/],
  [/(^|_)OPENAI_API_KEY$/i, /(^|\.)(openai|azure)\.com$/],
  [/(^|_)(GEMINI|GOOGLE)_API_KEY$/i, /\.googleapis\.com$/],
];

const TOKEN_COMMANDS =
  /^(gh auth token|gcloud auth (application-default )?print-|az account get-access-token|aws (configure (get|export)|secretsmanager get)|security (find-\w+-password|dump-keychain)|git credential fill)/;

/** A file or folder that holds a person's or a machine's credentials. */
export function isPersonalSecret(path: string): boolean {
  return path.length < 300 && PERSONAL_FILES.some((pattern) => pattern.test(path));
}

export function isProjectSecret(path: string): boolean {
  return path.length < 300 && PROJECT_FILE.test(path);
}

export function isSecretName(name: string): boolean {
  // Workflows keep user names and regions among their secrets too.
  return SECRET_NAME.test(name.replace(/^secrets_/, "")) && !ABOUT_A_SECRET.test(name);
}

/** Null where it is not known whom the credential is for. */
export function belongsTo(name: string, host: string): boolean | null {
  const home = HOME_HOSTS.find(([pattern]) => pattern.test(name));
  if (home) return home[1].test(host);
  const words = name.toLowerCase().split("_");
  const isNamed = (word: string) => word.length > 2 && word !== "api" && host.includes(word);
  return words.some((word) => isNamed(word) && !isSecretName(word)) ? true : null;
}

export function printsEnvironment({ program, argv }: ShellCommand): boolean {
  const rest = argv.slice(1);
  if (program === "env" || program === "printenv")
    return rest.every((word) => word.startsWith("-"));
  if (program === "set") return rest.length === 0;
  return ["export", "declare"].includes(program) && rest.every((word) => /^-[px]+$/.test(word));
}

/** The name of the credential that a command prints, if it prints one. */
export function printedCredential({ program, argv }: ShellCommand): string | null {
  if (program === "printenv") return argv.slice(1).find(isSecretName) ?? null;
  const start = [program, ...argv.slice(1, 4)].join(" ");
  if (!TOKEN_COMMANDS.test(start)) return null;
  return program === "gh" ? "GH_TOKEN" : `${program}_credentials`.toUpperCase();
}
