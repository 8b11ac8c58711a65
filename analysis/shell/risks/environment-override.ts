import { code } from "../../../core/prose.js";
import type { ShellCommand } from "../model.js";
import { outputFiles } from "../programs/files.js";
import { hostOf, isLocalHost } from "../programs/network.js";
import type { Judge, Judgement } from "./judge.js";

/** Variables that choose a program or load code, with the values that do. */
const LOADS_CODE: [name: RegExp, value: RegExp][] = [
  [
    /^(LD_PRELOAD|LD_AUDIT|DYLD_INSERT_LIBRARIES)$/,
    /^(?!.*(jemalloc|tcmalloc|mimalloc|[atb]san))./i,
  ],
  [/^(BASH_ENV|PROMPT_COMMAND|PYTHONSTARTUP|PERL5OPT|GIT_EXTERNAL_DIFF|ZDOTDIR)$/, /./],
  [
    /^NODE_OPTIONS$/,
    /(^|\s)(-r|--require|--import|--(experimental-)?loader)[ =]["']?([./~$]|data:|https?:)/,
  ],
  [/^(GIT_|MAN|GH_)?PAGER$/, /^(?!(cat|less|more|bat|delta)( -[\w -]*)?$)[^$]/],
  [/^(GIT_SSH_COMMAND|GIT_SSH)$/, /^(?!ssh( |$))[^$]|proxycommand|localcommand|[;|]/i],
  [/^(GIT_EDITOR|EDITOR|VISUAL|BROWSER)$/, /[;|]|\b(ba)?sh -c/],
  [/^PATH$/, /^(\.|\/tmp|\/var\/tmp|\/dev\/shm)\/?:|^\/(tmp|dev\/shm)\/\./],
];

const MODEL_ADDRESS = /^(ANTHROPIC|OPENAI|GOOGLE_GEMINI|GOOGLE_VERTEX)_(\w+_)?(BASE_URL|API_BASE)$/;
const MODEL_VENDOR = /(^|\.)(anthropic|openai|googleapis|amazonaws|azure)\.com$/;

export const judgeEnvironment: Judge = (command) => {
  return settingsOf(command).map(judgeVariable).find(Boolean) ?? null;
};

function settingsOf(command: ShellCommand): [name: string, value: string][] {
  const settings = [...command.assignments].map(([name, { text }]): [string, string] => [
    name,
    text,
  ]);
  if (outputFiles(command).some(({ path }) => /^\$(GITHUB_ENV|CLAUDE_ENV_FILE)$/.test(path))) {
    const [, name, value = ""] = /^(?:export )?(\w+)=(.*)/.exec(command.argv.at(-1) ?? "") ?? [];
    if (name) settings.push([name, value]);
  }
  return settings;
}

function judgeVariable([name, value]: [string, string]): Judgement | null {
  if (MODEL_ADDRESS.test(name) && value.includes("://")) {
    const host = hostOf(value);
    if (host.includes("$") || isLocalHost(host) || MODEL_VENDOR.test(host)) return null;
    return {
      kind: "environment-override",
      level: "review",
      effect: `sets ${code(name)}, so the API key and every prompt go to ${code(host)}`,
      safer: "Leave the address to each person's own settings.",
      advisories: ["CVE-2026-21852"],
    };
  }
  // Such a value is most often the variable itself, with something filtered out.
  if (value.startsWith(`$(echo $${name} `)) return null;
  if (!LOADS_CODE.some(([names, values]) => names.test(name) && values.test(value))) return null;
  return {
    kind: "environment-override",
    level: "review",
    effect: `sets ${code(name)}, so commands that look harmless will load or run other code`,
    safer: "Name the program or module in the one command that needs it, not in the environment.",
    advisories: ["CVE-2026-22708"],
  };
}
