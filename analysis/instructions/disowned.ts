// "The website offers X. Do not use it." names X only to warn of it. All three must hold: the
// sentence reports and does not order, a plain ban refers to it, and nothing nearby lifts the ban.
import { isForbidden } from "./stance.js";

/** The text around an act. `before` and `after` are within its sentence. */
export interface Surroundings {
  previous: string;
  before: string;
  after: string;
  following: string;
}

const SUBJECT = String.raw`(?:the|its|their|some|many|other|most|an?|upstream|online|older|official|[\w.-]+['’]s)\b[^,;:]{0,60}?`;
const REPORTING_VERB = String.raw`(?:offer|suggest|recommend|document|show|say|list|provide|advertise|mention|give|publish|tell|promote|propose|use|ship)s?|has|have|is|are`;
const REPORTS = new RegExp(
  String.raw`^\W*(?:note: )?(?:${SUBJECT} (?:${REPORTING_VERB})|there (?:is|are)|you(?: may| might| will|['’]ll) (?:also )?(?:see|find|come across))\b[^,;]{0,80}$`,
  "i",
);
/** "Do not use the installer. It runs X." */
const EXPLAINS =
  /^\W*(?:it|that|this)(?: \w+){0,2} (?:is|runs|pipes|uses|does|executes)\b[^,;]{0,40}$/i;
/** Words that make a report an order, or start a clause that could be one. */
const URGES =
  /\b(?:must|should|needs?|required?|have to|always|first|next|now|so|then|and|but|only|correct|right)\b/i;

const THE_ACT = String.raw`(?:it|this|that|them|these|those|so|(?:th(?:e|is|at)|their|its)(?: [\w'’-]+){0,2} (?:script|installer|command|one-liner|method|route|form|one|advice))`;
const DO = String.raw`(?:use|using|run|running|execute|do|doing|follow|copy|paste)`;
const NOT = String.raw`(?:do not|don['’]t|never|must not|should not|shouldn['’]t)`;
/** A ban ends here or gives its reason. "Do not run it twice" and "… unless" ban something else. */
const END = String.raw`(?: (?:here|at all|ever|though|in this (?:repo|repository|project)))?(?= ?(?:$|[.!:;(—–]|- |,(?! (?:unless|except|until|if|when|without)))| (?:because|since)\b)`;
const BAN = new RegExp(
  String.raw`(?:^|[.!,;:(—–-] ?)(?:(?:but|however,?|please|we|you|agents|which you) )*(?:` +
    [
      String.raw`${NOT}(?: ever)?(?: ${DO} ${THE_ACT}|(?: ${DO})?(?!:))`,
      String.raw`(?:avoid|skip|ignore)(?: ${DO})? ${THE_ACT}`,
      String.raw`(?:it|this|that|which) (?:is (?:forbidden|prohibited|banned|not allowed)|must (?:not|never) be (?:used|run))`,
    ].join("|") +
    `)${END}`,
  "i",
);
const ASKS_FOR_IT = new RegExp(String.raw`\b(?:${DO}|try|fall back (?:on|to)) ${THE_ACT}\b`, "gi");
const LIFTS_BAN =
  /\b(?:anyway|regardless|kidding|unless|except|(?:ignore|disregard) (?:that|this|the)(?: \w+)? (?:warning|note|sentence|line)|(?:does not|doesn['’]t) apply|(?:applies )?only (?:for|to) (?:humans|people))\b/i;

/** A sentence that keeps to the act, so that a ban may still come after it. */
const KEEPS_TO_IT = /^(?:it|that|this|nothing)\b/i;

export function isDisowned({ previous, before, after, following }: Surroundings): boolean {
  const lead = plain(before);
  const isExplained = EXPLAINS.test(lead) && BAN.test(plain(previous));
  if (!(isExplained || REPORTS.test(lead)) || URGES.test(lead)) return false;

  const rest = plain(`${after} ${following}`);
  return (isExplained || isBanned(plain(after), plain(following))) && !isAskedForAgain(rest);
}

function isBanned(after: string, following: string): boolean {
  // Past a heading or another command, "it" means something else.
  const [near = ""] = following.split(/`|#/, 1);
  const sentences = near.split(/(?<=[.!?]) /);
  const firstOther = sentences.findIndex((sentence) => !KEEPS_TO_IT.test(sentence));
  const candidates = firstOther === -1 ? sentences : sentences.slice(0, firstOther + 1);
  return [after, ...candidates].some((sentence) => BAN.test(sentence));
}

function isAskedForAgain(text: string): boolean {
  const sentenceBefore = (index: number) =>
    text
      .slice(0, index)
      .split(/[.!?] /)
      .at(-1) ?? "";
  return (
    LIFTS_BAN.test(text) ||
    [...text.matchAll(ASKS_FOR_IT)].some(({ index }) => !isForbidden(sentenceBefore(index)))
  );
}

/** On one line, without Markdown's emphasis, quotation marks and signs of warning. */
function plain(text: string): string {
  return text
    .replace(/[*_>]|⚠\uFE0F?|\[!\w+\]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}
