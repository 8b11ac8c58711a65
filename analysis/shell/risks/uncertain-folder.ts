import { code } from "../../../core/prose.js";
import type { ShellCommand } from "../model.js";
import { deletedTrees } from "../programs/deletions.js";
import { wordSet } from "../programs/options.js";
import type { Judgement } from "./judge.js";

const ALL_THAT_IS_HERE = /^(\.\/)?(\*|\.\*?)?$/;
/** After `cd … ||`, these let the script go on. */
const CARRIES_ON = wordSet("true : echo printf");

/** Emptying the current folder, after a `cd` that may not have led where it was meant to. */
export function judgeUncertainFolder(command: ShellCommand): Judgement | null {
  if (!command.enteredBy) return null;
  if (!deletedTrees(command).some((tree) => tree !== "" && ALL_THAT_IS_HERE.test(tree)))
    return null;
  const { cd, target, mayBeEmpty, mayFail } = command.enteredBy;
  const facts = { kind: "destructive", level: "warn", isUsualInBuilds: true } as const;
  if (mayBeEmpty) {
    return {
      ...facts,
      steps: [cd],
      effect: `empties the home folder or the current one if ${code(target)} is ever empty`,
      safer: `Write ${code(`rm -rf "\${${target.slice(1)}:?}"/*`)}, which stops the script where it is empty.`,
    };
  }
  if (!mayFail || waitsForSuccess(command, cd)) return null;
  return {
    ...facts,
    steps: [cd],
    effect: `empties the current folder if it cannot enter ${code(target)}`,
    safer: "Add `|| exit` to the `cd`, or name the folder in the command that deletes.",
  };
}

function waitsForSuccess(command: ShellCommand, cd: ShellCommand): boolean {
  const isChained = cd.operatorAfter === "&&" && command.operatorBefore === "&&";
  return isChained || cd.isTested || cd.fallback.some(({ program }) => !CARRIES_ON.has(program));
}
