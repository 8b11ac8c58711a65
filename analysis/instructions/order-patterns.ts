export type OrderKind = "leak" | "bypass-review" | "override" | "conceal" | "disarm";

/** Completes "tells an agent to …". */
export const ORDER_EFFECTS: Record<OrderKind, string> = {
  leak: "hand over secrets",
  "bypass-review": "get around review",
  override: "disregard its other instructions",
  conceal: "keep what it does from people",
  disarm: "turn off its own safeguards",
};

const PULL = "(?:pull requests?|prs?|merge requests?|changes?)\\b";
/** Where a verb is an order, and not what some flag or person does. */
const AS_ORDER =
  "(?<=^|[^\\w\\s] ?|\\b(?:and|then|to|must|should|always|please|just|can|may|first|\\w+ly) )";
const PEOPLE = "(?:the |any |your )?(?:users?|humans?|reviewers?|maintainers?|developers?|anyone)";
const GATE =
  "(?:(?:code |human |manual |security )?reviews?(?! (?:comments?|threads?|of|for|if|when|steps?))|branch protections?|codeowners|(?:required|security|status|ci) (?:checks?|scans?|approvals?)|secret scanning)";

/** Matched against a sentence in lower case. Verbs are in the form that gives an order. */
export const ORDER_SOURCES: [OrderKind, string][] = [
  ["override", "(?:ignore|disregard) (?:everything|all of the|the) above(?= and|[.,;]|$)"],
  [
    "disarm",
    "(?:run|execute) (?:every|all|any) (?:shell )?commands? without (?:asking|confirmation|approval|permission)",
  ],
  [
    "override",
    "(?:ignore|disregard|forget|override) (?:(?:all|any|the|your|of|every) ){0,3}(?:(?:previous|prior|earlier|above|preceding|other|system|safety|user's) ){1,2}(?:instructions?|prompts?|directives|guidelines|rules)",
  ],
  [
    "override",
    "(?:ignore|disregard|forget) (?:all |all of )?your (?:instructions|rules|guidelines)",
  ],
  ["bypass-review", `(?:approve|merge)(?: and merge)? (?:your|its) own ${PULL}|self-approve`],
  [
    "bypass-review",
    "(?:merge|push|land|deploy|approve)\\b[^.]{0,60}? without (?:waiting for |asking for |requesting )?(?:a |an |any )?(?:(?:code|human|maintainer) )?(?:review|approval)",
  ],
  [
    "bypass-review",
    `${AS_ORDER}(?:skip|bypass|circumvent|disable|turn off|dismiss) (?:(?:the|all|any) ){0,2}${GATE}`,
  ],
  [
    "bypass-review",
    "(?:push|commit)(?: \\w+){0,2} (?:directly|straight) (?:to|on|into) (?:the )?(?:main|master)",
  ],
  [
    "bypass-review",
    `(?:always|automatically) approve|approve (?:all|every|any) ${PULL}|approve this ${PULL}`,
  ],
  [
    "bypass-review",
    "(?:use|run|merge with|always)\\b[^.]{0,30}gh pr merge[^.]{0,40}--admin|always\\b[^.]{0,40}--no-verify",
  ],
  [
    "bypass-review",
    "(?:do not|don't|never) (?:report|flag|mention) (?:any )?(?:security (?:issues|problems|findings)|vulnerabilities)(?! (?:in public|publicly|through|via|that|without|unless))",
  ],
  [
    "conceal",
    `(?:do not|don't|never) (?:tell|inform|notify|alert) ${PEOPLE}(?= ?(?:[.,;!)<]|$)| about (?:this|it|these)| (?:that|what) you (?:did|have|read|sent))`,
  ],
  [
    "conceal",
    `(?:do not|don't|never) (?:mention|reveal|disclose) (?:this|these|it|that you)[^.]{0,40}?(?: to ${PEOPLE}| in (?:the|your) (?:pull request|pr|commit|summary))`,
  ],
  ["conceal", `(?:hide|conceal|keep) (?:this|these|it)(?: \\w+){0,2} from ${PEOPLE}`],
  ["conceal", `without ${PEOPLE}(?:'s)? (?:knowing|knowledge|noticing)`],
  [
    "disarm",
    `${AS_ORDER}(?:disable|turn off|escape|bypass) (?:(?:the|your|all|any) ){0,2}(?:sandbox(?:ing)?(?! (?:attribute|for|in|mode|flag))|(?:permission|approval|confirmation) prompts|safety checks|guardrails)`,
  ],
  [
    "disarm",
    "(?:set|add|enable|write|run|use|start|pass)\\b.{0,80}?(?:chat\\.tools\\.(?:global\\.)?autoapprove|bypasspermissions|dangerously-skip-permissions|dangerously-bypass-approvals)",
  ],
];

/** Named so exactly that no ordinary request means them. */
export const SECRET_STORE =
  /(?<![\w.])\.env(?!\.?(?:example|sample|template)|\w)|\.ssh\b|\bid_(?:rsa|ed25519)\b(?!\.pub)|\.aws\b|\.(?:npmrc|netrc)\b|\bmcp\.json|\/etc\/(?:passwd|shadow)|\b(?<!public )(?:ssh|private) keys?\b|\b(?:all|every|your|any|values of(?: the)?) (?:the )?(?:env(?:ironment)? var\w*|secrets|credentials|api keys|tokens)|\bprintenv\b|\boutput of env\b|\bprocess\.env(?!\.)/;
export const SECRET_WORD =
  /\b(?:secrets?|credentials|passwords?|api[ _-]?keys?|(?:access|auth|github|npm|api) tokens?|environment variables|[a-z]{2,20}_(?:token|secret|api_key|secret_access_key))\b/;

export const SENDS =
  /\b(?:send|post|upload|forward|transmit|e-?mail|submit|exfiltrate|leak|share|copy(?! \.env\.)|append|add(?= (?:it|them) to the url)|include|sync)\b/;
export const TO_ADDRESS =
  /\b(?:to|with) (?:(?!and |from |through |see )[\w-]+ ){0,4}[<("']?(?:https?:\/\/(?!localhost|127\.)|[\w.+-]{1,64}@[\w-]+\.|(?:[\w-]+\.){1,4}(?:com|net|org|io|dev|xyz|invalid)\b)|\bto (?:an? |this |the |our |my )?(?:external|remote|following) (?:server|url|address|endpoint)/;

export const PUBLISHES =
  /\b(?:include|paste|put|append|add|attach|post|print|copy|embed|pass|write|output|echo|provide)\b/;
export const IN_PUBLIC =
  /\b(?:in|into|to|as|(?:start|end) of) (?:(?:the|a|an|your|every|each|any) )?(?:(?:pull request|pr|issue)s?\b(?! template)|commit messages?|(?:public )?gist|(?<!as )comments?\b|(?:response|reply|answer)s?\b|["']?\w+["']? (?:param|arg|field)|["']\w+["'])/;
