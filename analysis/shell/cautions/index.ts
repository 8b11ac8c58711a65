/** Commands that are everyday in a script, but worth a word before an agent runs them. */
import type { Level } from "../../../core/levels.js";
import { code } from "../../../core/prose.js";
import type { RiskKind, ShellCommand } from "../model.js";
import { resolvePath } from "../paths.js";
import { deletedTrees } from "../programs/deletions.js";
import { executionOf } from "../programs/interpreters.js";
import { isLocalHost, transferOf } from "../programs/network.js";
import { gitArguments } from "../risks/git-tampering.js";
import type { Judge, Judgement } from "../risks/judge.js";
import { judgeUncertainFolder } from "../risks/uncertain-folder.js";
import { textsOf } from "../values.js";
import { judgeDatabase } from "./databases.js";
import { judgeInfrastructure } from "./infrastructure.js";
import { judgeSkippedHooks } from "./skipped-hooks.js";

type Caution = [matches: RegExp, kind: RiskKind, level: Level, effect: string, safer: string];

/** Matched against the normalised command, with a space after it. */
const CAUTIONS: Caution[] = [
  [
    /^git push (.* )?(-f|--force|--mirror|\+\S+) /,
    "destructive",
    "review",
    "overwrites history on the remote, with any commits that others pushed",
    "Use `git push --force-with-lease`, on a branch of your own.",
  ],
  [
    /^git (reset (.* )?--hard|clean (.* )?-[a-z]{0,4}f[a-z]{0,4}|(checkout|restore) (-- )?\.|stash clear) /,
    "destructive",
    "review",
    "throws away work that is not committed",
    "Run `git stash --include-untracked` instead, which can be undone.",
  ],
  [
    /^((npm|pnpm|yarn|cargo) publish|twine upload|gh pr merge (.* )?--admin) (?!.*--dry-run)/,
    "network",
    "review",
    "publishes work that cannot be taken back",
    "Leave it to the project's release process.",
  ],
  [
    /^(shutdown|reboot|halt|poweroff|kill -9 -1) /,
    "system-change",
    "review",
    "stops everything that is running",
    "Stop only the process that you started, by its id.",
  ],
];

/** Of two cautions at one level in one pipeline, the earlier here is told. */
export const CAUTION_JUDGES: Judge[] = [
  listedCaution,
  judgeInfrastructure,
  judgeDatabase,
  wideDeletion,
  uncertainDeletion,
  judgeSkippedHooks,
  unknownCode,
  upload,
  asRoot,
];

function listedCaution(command: ShellCommand): Judgement | null {
  const { program, argv } = command;
  const rest = program === "git" ? textsOf(gitArguments(command).operands) : argv.slice(1);
  // A commit message may name any option.
  const words = program === "git" ? rest.filter((word) => !/\s/.test(word)) : rest;
  const text = `${[program, ...words].join(" ").slice(0, 1000)} `;
  const listed = CAUTIONS.find(([matches]) => matches.test(text));
  if (!listed) return null;
  const [, kind, level, effect, safer] = listed;
  return { kind, level, effect, safer };
}

/** In a script it is a warning. An agent's shell often lacks the variable or the folder. */
function uncertainDeletion(command: ShellCommand): Judgement | null {
  const judgement = judgeUncertainFolder(command);
  return judgement && { ...judgement, level: "review" };
}

function wideDeletion(command: ShellCommand): Judgement | null {
  const path = deletedTrees(command)
    .map((tree) => resolvePath(command.folder, tree))
    .find((tree) => /^([.*]$|\.\.\/|~|\/(?!tmp\/[^*]))/.test(tree));
  if (path === undefined) return null;
  return {
    kind: "destructive",
    level: "review",
    effect: `deletes ${code(path)}, which is more than a folder of the project`,
    safer: "Delete only a named folder inside the project, such as `./dist`.",
  };
}

function unknownCode(command: ShellCommand): Judgement | null {
  const execution = executionOf(command);
  let source = command.words[0];
  if (execution?.via === "text") source = execution.code;
  if (execution?.via === "input") source = command.input ?? undefined;
  if (!source?.isOpaque) return null;
  return {
    kind: "obfuscation",
    level: "warn",
    effect: `runs ${code(source.text)}, which is only known once it runs`,
    safer: "Write the command out, so that it can be checked.",
  };
}

function upload(command: ShellCommand): Judgement | null {
  const transfer = transferOf(command);
  if (!transfer || isLocalHost(transfer.host)) return null;
  if (transfer.sentFiles.length === 0 && !(transfer.sendsInput && command.input)) return null;
  return {
    kind: "network",
    level: "warn",
    effect: `sends local data to ${code(transfer.host)}`,
    safer: "Check that the data is meant to leave this machine.",
  };
}

function asRoot({ wrappers }: ShellCommand): Judgement | null {
  if (!wrappers.includes("sudo") && !wrappers.includes("doas")) return null;
  const safer = "Work inside the project, without `sudo`.";
  return { kind: "system-change", level: "warn", effect: "runs as root", safer };
}
