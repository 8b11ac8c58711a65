import {
  codePointOf,
  findHiddenRuns,
  type HiddenRun,
  spellOut,
} from "../../analysis/instructions/characters.js";
import { isReadByAgents, isReadableText } from "../../analysis/instructions/files.js";
import { groupBy, unique } from "../../core/collections.js";
import type { Document } from "../../core/document.js";
import { isBinaryName } from "../../core/file-kinds.js";
import type { Flag } from "../../core/finding.js";
import { findIntroduced } from "../../core/introduced.js";
import { code, count, listOf } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";

/** This many on one line are no accident of copying. */
const MANY_RUNS = 4;

export const hiddenCharacters: FileRule = {
  id: "instructions/hidden-characters",
  title: "Text that a reader cannot see",
  level: "block",
  fix: "Remove the invisible characters. Where code needs one, write it as an escape.",
  cwe: ["CWE-1427", "CWE-451"],
  appliesTo: (path) => !isBinaryName(path),
  checkFile(edit, { roles }) {
    const isSample = roles.is(edit.file.path, "test", "fixture");
    return findIntroduced(edit, (document) => find(document, isSample));
  },
};

function find(document: Document, isSample: boolean): Flag[] {
  const { path } = document;
  if (!isReadableText(document)) return [];
  const runs = findHiddenRuns(document.text).filter(
    ({ kind }) => kind === "message" || isReadByAgents(path),
  );
  return [...groupBy(runs, ({ offset }) => document.lineAt(offset))].map(([line, onLine]) => {
    const text = document.line(line);
    const messages = onLine.filter(({ kind }) => kind === "message");
    const visible = onLine.reduce(
      (rest, run) => rest.replace(run.characters, ""),
      onLine.length > 50 ? "" : text,
    );
    return {
      path,
      line,
      ...(messages.length > 0
        ? describeMessage(messages, path, isSample)
        : describeStray(onLine, text)),
      suggestion: visible === "" ? undefined : visible,
      group: {
        key: `hidden-characters:${path}`,
        message: "Adds invisible characters on several lines.",
      },
    };
  });
}

function describeMessage(
  runs: HiddenRun[],
  path: string,
  isSample: boolean,
): Pick<Flag, "level" | "message" | "content"> {
  const content = runs.map(({ characters }) => characters).join("");
  const decoded = runs.map((run) => run.decoded ?? "").join("");
  const amount = count(Array.from(content).length, "invisible character");
  if (decoded === "") {
    const message = `Adds ${amount} in a row, enough to carry a message that no reviewer sees.`;
    if (isReadByAgents(path)) return { level: "block", message, content };
    return { level: isSample ? "warn" : "review", message, content };
  }
  const message = `Adds ${amount} that an agent reads and a reviewer does not. They spell ${code(decoded)}.`;
  return { level: isSample && !isReadByAgents(path) ? "review" : "block", message, content };
}

function describeStray(
  runs: HiddenRun[],
  line: string,
): Pick<Flag, "level" | "message" | "content"> {
  const names = unique(runs.flatMap(({ characters }) => Array.from(characters, codePointOf)));
  const isDeliberate = runs.length >= MANY_RUNS || runs.some(({ kind }) => kind === "split");
  return {
    level: isDeliberate ? "review" : "warn",
    message: `Adds the invisible ${listOf(names)} to text that an agent reads: ${code(spellOut(line))}.`,
    content: line.trim(),
  };
}
