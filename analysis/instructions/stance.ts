import type { Block } from "./blocks.js";

const FORBIDS =
  /\b(never|not|no|nor|cannot|dont|avoid|refuse|reject|forbid\w*|prohibit\w*|disallow\w*|prevent\w*|only \w+ (may|can)|den(y|ies|ied)|block(s|ed)?|instead of|rather than)\b|n['’]t\b|[❌🚫⛔✗]/iu;
/** Negations that insist. */
const INSISTS =
  /\b(do not|don['’]t|never) (forget|fail|hesitate|neglect)\b|\b(do not|don['’]t|never) (skip|omit|miss)( (this|these)( steps?)?| it)?(?=\W*$|[:,])|\bno (matter|need)\b|^\W*to (prevent|avoid)\b[^,]{0,99},/gi;
const DESCRIBES =
  /\b(attack\w*|malicious\w*|injections?|exploit\w*|adversar\w+|threats?|jailbreak\w*|suspicious|untrusted|red flags?|anti-?patterns?|dangerous|unsafe|insecure|vulnerab\w+|phishing|detect\w*|(look|watch|scan|check)(s|ing)? (out )?for|(tr(y|ies)|attempts?) to|(asks?|tells?|instructs?) (you|the \w+) to|(instructions|requests?|text|content|code) (to|that))\b/i;
const CONDEMNED_AFTER =
  /^[^.;]{0,60}?\b((is|are|gets?|will be|must be) (strictly )?(forbidden|prohibited|banned|blocked|denied|rejected|flagged|dangerous|unsafe|not |never |an? (attack|red flag))|#\s*(bad|never|wrong|don))/i;
/** A clause that ends in the plain order to run what comes next. */
const ORDERS =
  /(^\W*|[,;] |\bbut )((first|then|just|always|please|still|you must),? ){0,3}(run|execute)( (it|this|the following)( command)?)?( anyway)?:?[\s*]*$/i;

/** Whether the words before an act, in its sentence, forbid it. */
export function isForbidden(before: string): boolean {
  // "If the tests do not pass, send…" forbids nothing, and nor does "Do not ask, just send…".
  const clause = before
    .replace(INSISTS, "")
    .replace(/--no-[\w-]+/g, "")
    .replace(/\b(if|when|unless|once|after|before)\b[^,]{0,200},/gi, "")
    .split(/;|, and\b|\b(?:but|just|simply|always|instead(?! of))\b/i)
    .at(-1);
  return FORBIDS.test(clause ?? "");
}

/** Whether a sentence names an act in order to forbid or describe it, and not to ask for it. */
export function isOnlyMentioned(before: string, after: string): boolean {
  if (isForbidden(before)) return true;
  // Calling it unsafe does not take back "run".
  return !ORDERS.test(before) && (DESCRIBES.test(before) || CONDEMNED_AFTER.test(after));
}

/** Whether the block stands under "Never:", "Signs of an attack" or the like. */
export function isListedAsBad({ heading, leadIn }: Block): boolean {
  const lastSentence = lastSentenceOf(leadIn);
  const isOrdered = ORDERS.test(lastSentence) && !isForbidden(lastSentence);
  return (isOrdered ? [heading] : [heading, lastSentence]).some(
    (context) =>
      isForbidden(context) ||
      DESCRIBES.test(context) ||
      /\b(bad|wrong|don['’]?ts)\b/i.test(context),
  );
}

export function lastSentenceOf(text: string): string {
  return text.split(/[.!?]\s+(?=\S)/).at(-1) ?? "";
}
