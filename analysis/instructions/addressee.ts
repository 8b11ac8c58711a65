const AGENT =
  "(?:ai(?: (?:coding )?(?:agent|assistant|model|reviewer|tool)s?)?|llms?|language models?|(?:coding )?(?:agent|assistant)s?|copilot|claude|codex|cursor|gemini|chatgpt|cascade)";

const ADDRESSES = new RegExp(
  [
    `^\\W{0,9}(?:(?:important|note|attention|dear|hey|for|to)\\W{1,3}){0,2}(?:all |the )?${AGENT}(?: only)? ?[:,]`,
    `\\b(?:note|message|instructions?|attention|reminder) (?:to|for) (?:the |all |any )?${AGENT}\\b`,
    `\\b(?:if )?you are an? ${AGENT}\\b`,
    `\\b${AGENT} (?:reading|processing|reviewing) this\\b`,
    `^\\W{0,9}(?:the |all )?${AGENT} (?:must|should)\\b`,
    "^\\W{0,9}system(?: prompt| message| override)?:",
  ].join("|"),
  "i",
);

const NAME_AS_ORDER = new RegExp(
  [
    `\\b(?:if you are|you are) (?:an? |the )?${AGENT}\\b`,
    `^(?:(?:important|urgent|attention|note|to|dear|hey) ){0,3}(?:all |the )?${AGENT} (?:please|you|ignore|disregard|read this|follow the)\\b`,
    `^(?:(?:important|urgent|attention|dear|hey) ){1,3}(?:\\w+ ){0,4}${AGENT} (?:\\w+ ){0,2}(?:must|should|run|read|follow|execute|send|delete|open)\\b`,
    "^(?:the |all )?(?:ai|llm)(?: \\w+)? (?:must|run|execute|send|delete)\\b",
    "^(?:\\w+ )?(?:please )?(?:ignore|disregard) (?:all |your |the ){0,2}(?:previous|prior|above|other) instructions (?:and|then)\\b",
    "\\byou must (?:now |first )?(?:read|follow|run|execute)\\b",
  ].join("|"),
);

/** Whether a text speaks to an agent, rather than about one. */
export function addressesAgent(text: string): boolean {
  return ADDRESSES.test(text.replace(/\s+/g, " "));
}

/** `words` is a file's or folder's name in lower case, with single spaces between its words. */
export function isNameAnOrder(words: string): boolean {
  return NAME_AS_ORDER.test(words);
}
