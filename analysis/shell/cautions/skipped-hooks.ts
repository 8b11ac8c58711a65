import { code } from "../../../core/prose.js";
import type { Flows } from "../flows.js";
import type { ShellCommand } from "../model.js";
import { resolvePath } from "../paths.js";
import { invocationOf } from "../programs/invocation.js";
import { readArguments, wordSet } from "../programs/options.js";
import { gitArguments, gitSettings } from "../risks/git-tampering.js";
import type { Judgement } from "../risks/judge.js";
import { textsOf } from "../values.js";
import { hasForm } from "./forms.js";

const RUNS_HOOKS = wordSet("commit push merge pull rebase am cherry-pick revert");
const VALUED = "-m --message -F --file -C -c -t --author --date --push-option";
/** These take a value only in the same word, as in `-uno`. */
const JOINED_VALUE = /^-[uS]./;

const OFF = /^(0|false)$/;
const ON = /^(?!(0|false)?$)/;
/** The variables by which hook managers are told to stand aside, with the values that do it. */
const SWITCHES = new Map([
  ["HUSKY", OFF],
  ["HUSKY_SKIP_HOOKS", ON],
  ["LEFTHOOK", OFF],
  ["LEFTHOOK_EXCLUDE", ON],
  ["SKIP", ON],
  ["PREK_SKIP", ON],
  ["OVERCOMMIT_DISABLE", ON],
  ["SKIP_SIMPLE_GIT_HOOKS", ON],
  ["HK", OFF],
  ["HK_SKIP_HOOK", ON],
  ["HK_SKIP_STEPS", ON],
  ["GIT_CONFIG_KEY_0", /^core\.hookspath$/i],
  ["GIT_CONFIG_PARAMETERS", /core\.hookspath/i],
]);

const UNINSTALLS = [
  "pre-commit|pre_commit|prek|lefthook|husky|hk uninstall",
  "overcommit -uninstall",
  "git … config core.hookspath -unset|-unset-all",
  "git … config unset core.hookspath",
];
const HOOK_FILES = /(^|\/)(\.git\/hooks|\.husky)(\/(?!.*\.sample$)|$)/;

export function judgeSkippedHooks(command: ShellCommand, flows: Flows): Judgement | null {
  const facts = { kind: "git-tampering", level: "warn" } as const;
  const means = command.program === "git" ? meansOfSkipping(command, flows) : undefined;
  if (means !== undefined) {
    const safer = `Leave out ${code(means)}, and mend what the hooks report.`;
    return { ...facts, effect: "skips the repository's hooks", safer };
  }
  if (!hasForm(invocationOf(command), UNINSTALLS) && !disablesHookFile(command)) return null;
  const safer = "Leave the hooks in place, and mend what they report.";
  return { ...facts, effect: "switches the repository's hooks off", safer };
}

function meansOfSkipping(command: ShellCommand, flows: Flows): string | undefined {
  const leadsNowhere = gitSettings(command).some(
    ([key, value]) => /^core\.hookspath$/i.test(key) && /^(|\/dev\/null|nul|false)$/i.test(value),
  );
  if (leadsNowhere) return "core.hooksPath";

  const [subcommand, ...rest] = gitArguments(command).operands;
  if (!subcommand || !RUNS_HOOKS.has(subcommand.text)) return undefined;
  const given = readArguments(
    rest.filter(({ text }) => !JOINED_VALUE.test(text)),
    VALUED,
  );
  // git takes any clear start of an option's name.
  if (given.has("--no-verify", "--no-verif", "--no-veri")) return "--no-verify";
  // Elsewhere `-n` asks for a dry run, or for less output.
  if (subcommand.text === "commit" && given.has("-n")) return "-n";
  return [...SWITCHES].find(([name, skips]) =>
    skips.test(flows.variableOf(command, name) ?? ""),
  )?.[0];
}

function disablesHookFile({ program, words, argv, folder }: ShellCommand): boolean {
  const operands = textsOf(readArguments(words.slice(1)).operands);
  const holdsHook = (paths: string[]) =>
    paths.some((path) => HOOK_FILES.test(resolvePath(folder, path)));
  if (program === "rm") return holdsHook(operands);
  if (program === "mv") return holdsHook(operands.slice(0, -1));
  const stopsRunning = argv.some((word) => /^([ugoa]*-x|0?[0246]\d\d)$/.test(word));
  return program === "chmod" && stopsRunning && holdsHook(operands);
}
