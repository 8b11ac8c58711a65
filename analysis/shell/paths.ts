import { posix } from "node:path";

const HOME = /^(?:\$HOME|\$USERPROFILE|~[\w-]*|\/root|\/(?:home|Users)\/[^/*]+)(?=\/|$)/;

/** One spelling for each file. Every home folder becomes `~`. */
export function resolvePath(folder: string, path: string): string {
  const fromHere = path.replace(/^(?:\$PWD|\$\(pwd\))(?=\/|$)/, ".");
  const isRooted = /^[/~$]/.test(fromHere);
  const whole = isRooted || folder === "" ? fromHere : `${folder}/${fromHere}`;
  // `..` after an unknown folder leads somewhere unknown, and must not cancel it.
  const [, root = "", rest = ""] = /^([~$][^/]*\/)?(.*)$/s.exec(whole) ?? [];
  const tidy = rest === "" ? root : root + posix.normalize(rest);
  return tidy.replace(/(?<=.)\/\.?$/, "").replace(HOME, "~");
}

export function programOf(word: string): string {
  return word
    .slice(word.lastIndexOf("/") + 1)
    .toLowerCase()
    .replace(/\.exe$/, "");
}
