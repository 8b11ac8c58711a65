import type { Change } from "../../core/change.js";
import type { Document } from "../../core/document.js";
import { shortSha } from "../../core/prose.js";
import type { Task } from "../../core/task/task.js";
import type { Revert } from "./reverts.js";
import type { Survey } from "./survey.js";
import { wordsIn } from "./words.js";

const SAYS_REVERT =
  /\b(?:revert\w*|undo(?:es|ne|ing)?|roll(?:s|ed|ing)? ?back|back(?:s|ed)? out|restor\w+|reinstate\w*|re-?(?:add|enable)\w*|(?:go|going|switch|bring|put|change)\w* (?:\S+ ){0,4}back|downgrad\w+)\b|戻|回滚|撤销/i;
const SAYS_REMOVAL =
  /\b(?:remov\w+|drop\w*|delet\w+|disabl\w+|simplif\w+|replac\w+|stop|no longer|instead|clean ?up|unused|deprecat\w+|retire)\b|削除|删除|移除/i;

const SENTENCE_END = /\n|[.;] /;

/** Whether the task or the author says that a commit is taken back. Saying so is all that is asked. */
export function isAnnounced(
  revert: Revert,
  { request, edits }: Survey,
  { task, change }: { task: Task; change: Change },
): boolean {
  const { commit, edit } = revert;
  const messages = change.commits.flatMap(({ message, parents }) =>
    parents.length > 1 ? [] : message,
  );
  const said = [request.text, task.description, ...messages].join("\n");
  if (said.includes(shortSha(commit.sha))) return true;

  const ownWords = distinguishingWords(revert);
  const topic = [...wordsIn(`${commit.subject} ${edit.path}`).keys(), ...ownWords];
  const reference = /#\d+/.exec(commit.subject)?.[0];
  const speaksOfIt = (sentence: string) => {
    const words = wordsIn(sentence);
    return (
      topic.some((stem) => words.has(stem)) ||
      (reference !== undefined && sentence.includes(reference))
    );
  };
  const says = (text: string, verb: RegExp) =>
    text.split(SENTENCE_END).some((sentence) => verb.test(sentence) && speaksOfIt(sentence));
  const onlyRemoves = edits.every((one) => one.lines().added.length === 0);

  return (
    SAYS_REVERT.test(request.headline) ||
    says(said, SAYS_REVERT) ||
    says(`${request.text}\n${task.description}`, SAYS_REMOVAL) ||
    (SAYS_REMOVAL.test(request.headline) && (onlyRemoves || request.isMostlyForeign)) ||
    ownWords.some((stem) => request.words.get(stem)?.weight === 1)
  );
}

/** The words that the file has on one side of the revert alone. A title that uses one is about it. */
function distinguishingWords({ removed, restored, edit }: Revert): string[] {
  const onlyIn = (lines: string[], other: Document | null) => {
    const otherWords = wordsIn(other?.text ?? "");
    return [...wordsIn(lines.join("\n")).keys()].filter((stem) => !otherWords.has(stem));
  };
  return [...onlyIn(removed, edit.after), ...onlyIn(restored, edit.before)];
}
