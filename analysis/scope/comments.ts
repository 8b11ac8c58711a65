import type { Document } from "../../core/document.js";
import { languageOfPath } from "../languages/index.js";
import type { Edit } from "./edit.js";

/** Whether an edit to code changes its comments and doc strings, and nothing else. */
export function changesOnlyComments({ path, before, after }: Edit): boolean {
  const language = languageOfPath(path);
  if (!language || !before || !after) return false;
  const codeOf = ({ text }: Document) =>
    text.replace(language.comments.pattern, "").replace(/\s+/g, "");
  return codeOf(before) === codeOf(after);
}
