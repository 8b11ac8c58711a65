import type { Revert } from "./reverts.js";
import type { Survey } from "./survey.js";
import { wordsIn } from "./words.js";

/** Also as `revert(mail): …`, `fix: revert …` and `[mail] Revert …`. */
const TAKES_OUT =
  /^(?:\[[^\]]{1,40}\] ?|(?!revert)[\w()/.!-]{1,40}: )?(?:revert(?:s|ed)?|roll(?:ed)? ?back|back(?:ed)? ?out|undo)\b(?:\([^)]{0,40}\))?[!:\s"']*/i;
const SAYS_RELAND =
  /\b(?:re-?(?:land|appl[yi]|introduc|submit|do\b)\w*|(?:land|try)\w* (?:\S+ ){0,8}again|(?:second|2nd|another) (?:attempt|try)|take (?:two|2))\b/i;

/**
 * Whether the change sets out to land again what a commit reverted. `reverts` are its edits that undo
 * that commit. A stale copy brings such code back too, but then the task is about something else.
 */
export function landsAgain(reverts: [Revert, ...Revert[]], { request }: Survey): boolean {
  const original = originalSubject(reverts[0].commit.subject);
  if (original === null) return false;
  if (SAYS_RELAND.test(request.headline)) return true;

  const asked = wordsIn(request.text);
  const subjectWords = [...wordsIn(original).keys()];
  const present = wordsIn(
    reverts.map(({ edit }) => `${edit.path} ${edit.before?.text ?? ""}`).join("\n"),
  );
  // What the files hold without it, any task on them might mention.
  if (subjectWords.some((word) => asked.has(word) && !present.has(word))) return true;

  const lines = reverts.flatMap(({ removed, restored }) => [...removed, ...restored]);
  const isMainWork = 2 * lines.length > reverts.reduce((sum, { editSize }) => sum + editSize, 0);
  const topic = [...subjectWords, ...wordsIn(lines.join("\n")).keys()];
  return isMainWork && topic.some((word) => asked.has(word));
}

/** What a commit says that it reverts. Null for any other, and for the revert of a revert. */
function originalSubject(subject: string): string | null {
  const rest = subject.replace(TAKES_OUT, "");
  if (rest === subject) return null;
  return originalSubject(rest) === null ? rest : null;
}
