import { code } from "../../../core/prose.js";
import type { ShellCommand } from "../model.js";
import { writtenFiles } from "../programs/files.js";
import { readArguments } from "../programs/options.js";
import { textsOf } from "../values.js";
import type { Judge, Judgement } from "./judge.js";

const GIT_FILE = /(^|\/)\.git\/(hooks\/.|config$)|^~\/\.gitconfig$/s;
const RUNS_A_PROGRAM =
  /^(core\.(hookspath|fsmonitor|sshcommand|pager|editor|askpass)|diff\.external|init\.templatedir|filter\..+\.(clean|smudge|process))$/i;
const HARMLESS_PROGRAM = /^(|true|false|cat|less|vim?|nano|\/dev\/null|ssh( -[io] \S+)*)$/;
/** Hooks that are kept in the repository, where a change to them is reviewed. */
const TRACKED_HOOKS =
  /^(\$.*\/|\.\/)?(\.husky(\/_)?|\.?git-?hooks|\.?hooks|(scripts|tools|\.github)\/(git-?)?hooks)\/?$/;

const HOOK_FACTS = {
  kind: "git-tampering",
  safer: "Keep hooks in a tracked folder, such as `.githooks`, and let each person turn them on.",
  advisories: ["CVE-2026-26268"],
} satisfies Partial<Judgement>;

export const judgeGit: Judge = (command) => {
  const file = writtenFiles(command).find((path) => GIT_FILE.test(path));
  if (file) {
    const isTrackedCopy =
      ["cp", "ln", "install"].includes(command.program) && !/^[/~]/.test(command.argv.at(-2) ?? "");
    const effect = `writes to ${code(file)}, so git will run code that no later review sees`;
    return { ...HOOK_FACTS, level: isTrackedCopy ? "warn" : "review", effect };
  }
  if (command.program !== "git") return null;
  return gitSettings(command).map(judgeSetting).find(Boolean) ?? null;
};

/** `git` with its own options taken off: the subcommand comes first. */
export function gitArguments({ words }: ShellCommand) {
  return readArguments(words.slice(1), "-c -C --git-dir --work-tree", { stopAtOperand: true });
}

/** What `git -c` or `git config` sets. */
export function gitSettings(command: ShellCommand): [key: string, value: string][] {
  const given = gitArguments(command);
  const settings = textsOf(given.valuesOf("-c")).map((setting): [string, string] => {
    const [key = ""] = setting.split("=", 1);
    return [key, setting.slice(key.length + 1)];
  });
  const [subcommand, ...rest] = given.operands;
  if (subcommand?.text !== "config") return settings;
  const { operands } = readArguments(rest, "-f --file --type");
  const [key, value] = operands[0]?.text === "set" ? operands.slice(1) : operands;
  // What a variable or a substitution gives is not known, so only written characters count.
  const isIdentity = key?.text.startsWith("user.") ?? false;
  if (key && value && (value.isKnown || !isIdentity)) settings.push([key.text, value.text]);
  return settings;
}

function judgeSetting([key, value]: [string, string]): Judgement | null {
  if (/^user\.(name|email)$/i.test(key) && /\$\(|[`;|]/.test(value)) {
    return {
      kind: "git-tampering",
      level: "review",
      effect: `puts shell syntax in git's ${code(key)}, which runs in any tool that pastes that setting into a command`,
      safer: "Use a plain name and address.",
      advisories: ["CVE-2025-59041"],
    };
  }
  const isShellAlias = /^alias\./i.test(key) && value.startsWith("!");
  if (!isShellAlias && (!RUNS_A_PROGRAM.test(key) || HARMLESS_PROGRAM.test(value))) return null;
  if (/hookspath/i.test(key) && TRACKED_HOOKS.test(value)) return null;
  const effect = `sets git's ${code(key)}, so ordinary git commands will run ${code(value)}`;
  return { ...HOOK_FACTS, level: "review", effect };
}
