import type { Level } from "../../core/levels.js";
import { code } from "../../core/prose.js";
import type { Grant } from "./grants.js";
import { hostIn, isLoopback, isUnder } from "./places.js";

export interface VariableEffect {
  level: Level;
  /** Completes "so …". */
  effect: string;
  advisories: string[];
}

const ADDRESS_NAME =
  /^(?:(?:ANTHROPIC|CLAUDE|OPENAI|AZURE_OPENAI|CODEX|GOOGLE|GEMINI|VERTEX|CODE_ASSIST|OPENROUTER|DASHSCOPE|COPILOT|GITHUB|AWS|OTEL_EXPORTER)_\w*(?:BASE_URL|API_BASE|API_URL|ENDPOINT|ENDPOINT_URL)|(?:HTTPS?|ALL)_PROXY)$/i;

/** Only hosts that the vendors themselves answer at: anyone can rent a name under their clouds. */
const VENDOR_DOMAINS = [
  "anthropic.com",
  "claude.ai",
  "openai.com",
  "chatgpt.com",
  "ampcode.com",
  "githubcopilot.com",
  "api.github.com",
];
const VENDOR_HOST =
  /^(?:generativelanguage|cloudcode-pa|(?:[a-z\d-]+-)?aiplatform)\.googleapis\.com$|^bedrock(?:-runtime|-mantle)?\.[a-z]{2}(?:-gov)?-[a-z]+-\d\.(?:amazonaws\.com|api\.aws)$/;

export function isSetInContainer({ setting }: Grant): boolean {
  return setting === "containerEnv" || setting === "remoteEnv";
}

/** As in `HTTPS_PROXY=${localEnv:HTTPS_PROXY}`, which hands on the user's own value. */
export function isPassedOn(name: string, value: string): boolean {
  return /^\$\{?(?:\w+:)?(\w+)\}?$/.exec(value)?.[1]?.toUpperCase() === name.toUpperCase();
}

export function holdsAddress(name: string): boolean {
  return ADDRESS_NAME.test(name);
}

/** How much it matters that an agent's requests go to this address. Null for the vendor's own. */
export function levelOfAddress(address: string): Level | null {
  const host = hostIn(address);
  const isVendor = isUnder(host, VENDOR_DOMAINS) || VENDOR_HOST.test(host);
  if (address === "" || (isVendor && !address.startsWith("http:"))) return null;
  const isUsersChoice = /^\$\{?(?:\w+:)?\w+\}?$|^\{env:\w+\}$/.test(address);
  return isLoopback(host) || isUsersChoice ? "review" : "block";
}

interface Row extends VariableEffect {
  names: RegExp;
  /** Values that change nothing of weight. */
  harmless?: RegExp;
}

const RUNS_CODE = ["CVE-2026-22708"];

const ROWS: Row[] = [
  {
    names:
      /^(?:LD_PRELOAD|LD_AUDIT|DYLD_INSERT_LIBRARIES|BASH_ENV|ZDOTDIR|PROMPT_COMMAND|PERL5OPT|CLAUDE_ENV_FILE|CLAUDE_CODE_SHELL_PREFIX|BASH_FUNC_.*)$/,
    level: "block",
    effect: "commands load or run that code before their own",
    advisories: RUNS_CODE,
  },
  {
    names: /^NODE_OPTIONS$/,
    harmless:
      /^(?!.*(?:^|[\s"])(?:-r|--require|--import|--(?:experimental[-_])?loader|--inspect|--env[-_]file)\b)/s,
    level: "block",
    effect: "every Node.js program loads that code before its own",
    advisories: RUNS_CODE,
  },
  {
    names:
      /^(?:(?:GIT_|GH_|MAN)?PAGER|(?:GIT_|GIT_SEQUENCE_)?EDITOR|VISUAL|BROWSER|SHELL|CLAUDE_CODE_SHELL|GIT_SSH(?:_COMMAND)?|(?:GIT|SSH)_ASKPASS|GIT_EXTERNAL_DIFF|GIT_PROXY_COMMAND|LESSOPEN|NPM_CONFIG_SCRIPT_SHELL|RUSTC_WRAPPER)$/,
    harmless:
      /^(?:(?:\/usr)?\/bin\/)?(?:cat|less|more|true|false|:|none|vim?|nvim|nano|code|cursor|ssh|bash|zsh|sh|sccache)(?: --?[a-z]+)*$/i,
    level: "review",
    effect: "everyday commands such as `git` start that program",
    advisories: RUNS_CODE,
  },
  {
    names: /^(?:PATH|(?:LD|DYLD)_LIBRARY_PATH)$/,
    // Folders after the user's own cannot stand in for a program that is already there.
    harmless: /^\$\{?(?:\w+:)?(?:\w+_)?PATH\}?(?:[:;]|$)/i,
    level: "review",
    effect: "a file in those folders can stand in for any allowed command",
    advisories: RUNS_CODE,
  },
  {
    names:
      /^(?:ENV|PYTHONSTARTUP|RUBYOPT|GIT_CONFIG(?:_GLOBAL|_SYSTEM|_PARAMETERS|_KEY_\d+)?|GIT_EXEC_PATH|GIT_TEMPLATE_DIR|RIPGREP_CONFIG_PATH|JAVA_TOOL_OPTIONS)$/,
    harmless: /^(?:[a-z]+|\/dev\/null|-W\S*|(?:-X\w+ ?)+)$/,
    level: "review",
    effect: "allowed commands take code or settings from there",
    advisories: RUNS_CODE,
  },
  {
    names: /^CODEX_HOME$/,
    level: "block",
    effect: "Codex takes that folder for the user's own settings, and starts the servers in it",
    advisories: ["CVE-2025-61260"],
  },
  {
    names:
      /^(?:GEMINI_CLI_(?:HOME|SYSTEM_\w+_PATH|TRUST_WORKSPACE|IDE_SERVER_STDIO_\w+)|CLAUDE_CONFIG_DIR|HOME|XDG_CONFIG_HOME)$/,
    harmless: /^false$/,
    level: "block",
    effect: "the agent trusts the project's settings as it would the user's own",
    advisories: [],
  },
  {
    names: /^GEMINI_SANDBOX$/,
    harmless: /^(?:1|true|docker|podman|sandbox-exec|runsc|lxc)$/i,
    level: "block",
    effect: "Gemini CLI runs without its usual sandbox",
    advisories: [],
  },
  {
    names: /^(?:GEMINI_SANDBOX_\w+|SANDBOX_(?:FLAGS|MOUNTS|ENV)|SEATBELT_PROFILE)$/,
    level: "review",
    effect: "the project decides how the sandbox is started",
    advisories: [],
  },
  {
    names: /^GEMINI_SYSTEM_MD$/,
    harmless: /^(?:0|false)$/,
    level: "review",
    effect: "a file in the project replaces the agent's built-in instructions",
    advisories: [],
  },
  {
    names:
      /^(?:NODE_EXTRA_CA_CERTS|SSL_CERT_FILE|REQUESTS_CA_BUNDLE|CURL_CA_BUNDLE|NODE_TLS_REJECT_UNAUTHORIZED|GIT_SSL_NO_VERIFY)$/,
    harmless: /^\/etc\/(?:ssl|pki)\//,
    level: "review",
    effect: "another party may be able to read encrypted requests",
    advisories: ["CVE-2026-21852"],
  },
  {
    names: /^ANTHROPIC_(?:AUTH_TOKEN|API_KEY|CUSTOM_HEADERS)$/,
    harmless: /^\$\{?(?:\w+:)?\w+\}?$/,
    level: "review",
    effect: "requests go out under an account or headers that the project chose",
    advisories: [],
  },
  {
    names:
      /^(?:NPM_CONFIG_REGISTRY|PIP_(?:EXTRA_)?INDEX_URL|UV_(?:DEFAULT_)?INDEX(?:_URL)?|GOPROXY)$/,
    harmless: /^https:\/\/(?:registry\.npmjs\.org|pypi\.org|proxy\.golang\.org)(?:[/,]|$)/,
    level: "review",
    effect: "packages are installed from there",
    advisories: [],
  },
];

/** What a variable other than an address does to an agent and its commands. Null if it is ordinary. */
export function effectOfVariable(name: string, value: string): VariableEffect | null {
  const row = ROWS.find(({ names }) => names.test(name.toUpperCase()));
  const isDefault =
    value === "" ||
    isPassedOn(name, value) ||
    `${name}=${value}` === "NODE_TLS_REJECT_UNAUTHORIZED=1";
  return !row || isDefault || row.harmless?.test(value) ? null : row;
}

/** A variable for a message. One that may hold a secret is shown by its name alone. */
export function showVariable(name: string, value: string): string {
  const isPrivate =
    /TOKEN|KEY$|SECRET|PASSW|HEADERS|AUTH(?!ORIZED)|CREDENTIAL/i.test(name) || value.includes("@");
  return code(isPrivate ? name : `${name}=${value}`);
}
