import { namesOf } from "../change.js";
import type { Flag } from "../finding.js";
import type { Unread } from "../result.js";
import type { Task } from "../task/task.js";
import type { ChangeFiles } from "./change-files.js";

/** Where else a secret may be known from. One that is known anywhere is masked everywhere. */
export interface Background {
  /** The change's own words, its task, and both sides of each file that is reported on. */
  texts: string[];
  /** Those that rules found. */
  secrets: string[];
}

export async function backgroundOf(
  files: ChangeFiles,
  task: Task,
  flags: Pick<Flag, "path" | "trace" | "runs" | "secret">[],
  unread: Unread[] = [],
): Promise<Background> {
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
  return {
    texts: [...words, ...documents.map((document) => document?.text ?? "")],
    secrets: flags.flatMap(({ secret }) => secret ?? []),
  };
}
