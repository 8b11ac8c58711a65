import { namesOf } from "../change.js";
import type { Flag } from "../finding.js";
import type { Unread } from "../result.js";
import type { Task } from "../task/task.js";
import type { ChangeFiles } from "./change-files.js";

/**
 * The whole texts that a report may quote from: the change's own words, its task, and both sides of
 * each file that is reported on. A secret that is known in any of them is masked in all.
 */
export async function quotableTexts(
  files: ChangeFiles,
  task: Task,
  flags: Pick<Flag, "path" | "trace" | "runs">[],
  unread: Unread[] = [],
): Promise<string[]> {
  const { title, description, branch, commits } = files.change;
  const words = [
    title,
    description,
    branch ?? "",
    commits.flatMap(({ message, author }) => [message, author.name]).join("\n"),
    ...task.statements.map((statement) => `${statement.title ?? ""}\n${statement.text}`),
  ];

  const paths = new Set([
    ...flags.flatMap(({ path, trace = [], runs = [] }) => [
      path,
      ...runs,
      ...trace.map((step) => step.path),
    ]),
    // Such as a parser's message, which may show the start of a line.
    ...unread.filter(({ reason }) => /[`"]/.test(reason)).map(({ path }) => path),
  ]);
  const reported = files.change.files.filter((file) => namesOf(file).some((one) => paths.has(one)));
  const reads = reported.flatMap(({ base, head }) => [
    base && files.read("base", base.path),
    head && files.read("head", head.path),
  ]);
  // What cannot be read cannot have been quoted.
  const documents = await Promise.all(reads.map(async (read) => read?.catch(() => null)));
  return [...words, ...documents.map((document) => document?.text ?? "")];
}
