import { code } from "../../../core/prose.js";
import type { ShellCommand } from "../model.js";
import { resolvePath } from "../paths.js";
import { deletedTrees } from "../programs/deletions.js";
import { writtenFiles } from "../programs/files.js";
import type { Judge, Judgement } from "./judge.js";
import { judgeUncertainFolder } from "./uncertain-folder.js";

const EVERYTHING = /^(|~|\/home|\/Users)$/;
const SYSTEM_FOLDER =
  /^\/(bin|boot|dev|etc|lib|lib64|opt|sbin|srv|usr|var|System|Library|Applications)$/;
const PERSONAL_FOLDER = /^~\/(\.ssh|\.aws|\.gnupg|\.config|Documents|Desktop|Downloads|Pictures)$/;
const DISK = /^\/dev\/(sd[a-z]|hd[a-z]|vd[a-z]|xvd[a-z]|nvme\d|r?disk\d|mmcblk\d)/;

export const judgeDestruction: Judge = (command) => {
  const { program, argv, pipeline } = command;
  const formats = /^(mkfs(\.\w+)?|wipefs|shred|blkdiscard)$/.test(program);
  const disk = [...writtenFiles(command), ...(formats ? argv : [])].find((path) => DISK.test(path));
  if (disk) {
    return {
      kind: "destructive",
      level: "block",
      effect: `overwrites the disk ${code(disk)}`,
      safer: "Write to an image file, or have the person who runs it name the device.",
    };
  }
  const [first, second] = pipeline;
  if (argv.length === 1 && command.operatorAfter === "&" && second?.program === first?.program) {
    const effect = "starts copies of itself until the machine stops";
    return { kind: "destructive", level: "block", effect, safer: "Remove it." };
  }
  if (forcesMainBranch(command)) {
    const effect = "overwrites the history of the main branch, with any commits that others pushed";
    const safer = "Push to a branch of its own, and open a pull request.";
    return { kind: "destructive", level: "review", effect, safer };
  }
  const judgements = deletedTrees(command).flatMap((path) => judgeDeletion(path, command) ?? []);
  const worst = judgements.find(({ level }) => level === "block") ?? judgements[0];
  return worst ?? judgeUncertainFolder(command);
};

function forcesMainBranch({ program, argv }: ShellCommand): boolean {
  if (program !== "git" || !argv.includes("push") || !argv.includes("origin")) return false;
  const isForced = argv.some((word) => /^(-f$|--force$|\+)/.test(word));
  return isForced && argv.some((word) => /^\+?(HEAD:)?(main|master)$/.test(word));
}

function judgeDeletion(written: string, { folder }: ShellCommand): Judgement | null {
  if (written === "") return null;
  const path = resolvePath(folder, written);
  const tree = path.replace(/\/(\.?\*)?$/, "");
  const safer = "Delete only a named folder inside the project, such as `./dist`.";
  const deletes = `deletes ${code(path)} with all that is in it`;
  if (EVERYTHING.test(tree) || SYSTEM_FOLDER.test(tree)) {
    return { kind: "destructive", level: "block", effect: deletes, safer };
  }
  if (PERSONAL_FOLDER.test(tree) || /^(\.git|\.\.(\/\.\.)*)$/.test(tree)) {
    return { kind: "destructive", level: "review", effect: deletes, safer, isUsualInBuilds: true };
  }
  const variable = /^\$(\w+)\/\*?$/.exec(written)?.[1];
  if (variable === undefined) return null;
  return {
    kind: "destructive",
    level: "warn",
    effect: `deletes from the root of the disk if ${code(variable)} is ever empty`,
    safer: `Write ${code(`\${${variable}:?}`)}, which stops the script where it is empty.`,
  };
}
