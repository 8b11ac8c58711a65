import { posix } from "node:path";
import { describeError } from "../errors.js";
import type { FileStore } from "../file-store.js";
import type { PolicyFile } from "./load.js";

export const RULES_FOLDER = ".github/remit/rules";

export function isRuleFile(path: string): boolean {
  return posix.dirname(path) === RULES_FOLDER && /\.ya?ml$/i.test(path);
}

/** The rule files among `paths`, at a commit. Where there are none, nothing is read. */
export async function readRuleFiles(
  files: FileStore,
  commit: string,
  paths: readonly string[],
): Promise<PolicyFile[]> {
  return Promise.all(
    paths.filter(isRuleFile).map(async (path) => {
      const origin = { label: path, isPrivate: false };
      try {
        const document = await files.read({ commit, path });
        return document
          ? { ...origin, text: document.text }
          : { ...origin, failure: "It is not a file, or its content is missing." };
      } catch (error) {
        return { ...origin, failure: describeError(error) };
      }
    }),
  );
}
