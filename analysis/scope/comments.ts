import type { Document } from "../../core/document.js";
import { languageOfPath } from "../languages/index.js";
import type { Edit } from "./edit.js";

/** Each runs to the end of the text if it is never closed, so that nothing is searched twice. */
const SLASH_COMMENTS = /\/\*[^]*?(?:\*\/|$)|(?<!:)\/\/.*/g;
const PYTHON_COMMENTS = /"""[^]*?(?:"""|$)|#.*/g;

/** Whether an edit to code changes its comments and doc strings, and nothing else. */
export function changesOnlyComments({ path, before, after }: Edit): boolean {
  const language = languageOfPath(path);
  if (!language || !before || !after) return false;
  const comments = language.id === "python" ? PYTHON_COMMENTS : SLASH_COMMENTS;
  const codeOf = ({ text }: Document) => text.replace(comments, "").replace(/\s+/g, "");
  return codeOf(before) === codeOf(after);
}
