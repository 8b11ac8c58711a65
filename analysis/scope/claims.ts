import { namesOf } from "../../core/change.js";
import { maySkip } from "../../core/shortcuts.js";
import { ownWordsOf } from "../../core/task/markdown.js";
import { LANGUAGES } from "../languages/index.js";
import { isTestMaterial } from "../roles/names.js";
import type { Edit } from "./edit.js";
import { isCompound, keyOf, namesIn } from "./words.js";

const LONGEST_SENTENCE = 400;
const MOST_CLAIMS = 50;

const VERB = String.raw`(?:add(?:s|ed)?|creat(?:e|es|ed)|introduc(?:e|es|ed)|implement(?:s|ed)?|updat(?:e|es|ed)|modif(?:y|ies|ied)|chang(?:e|es|ed)|edit(?:s|ed)?|refactor(?:s|ed)?|rewr(?:ite|ites|ote)|renam(?:e|es|ed)|remov(?:e|es|ed)|delet(?:e|es|ed))`;
const SUBJECT = String.raw`(?:^|\band |^(?:i|we|this (?:pr|change|commit|pull request)) (?:have )?)(?:also )*`;
const CODE_EXTENSIONS = LANGUAGES.flatMap(({ extensions }) => extensions).join("|");
const EXTENSION = String.raw`(?:${CODE_EXTENSIONS}|rs|java|rb|mdx?|json|ya?ml|toml|css|html|sh|sql|vue)\b`;
const FILE = String.raw`[\w@./-]{1,200}\.${EXTENSION}(?![\w/*-]|\.\w)`;
/** Sentences are short, and V8 would compile what follows a counted repetition once for each count. */
const OBJECT = String.raw`${SUBJECT}${VERB}:* (?:(?:a|an|the|new|unused|file|function|method|class|helper) )*`;

const ANY_VERB = new RegExp(VERB, "i");
const FILE_NAME = new RegExp(String.raw`\.${EXTENSION}`, "i");

/** "Updated `a.ts`", "Added a check in `a.ts`", and a file at the head of a list item. */
const PATH_CLAIMS = [
  new RegExp(String.raw`${OBJECT}\`?(${FILE})`, "i"),
  new RegExp(String.raw`^${VERB} (?:[\w\`().-]+ ){1,5}in \`?(${FILE})`, "i"),
  new RegExp(String.raw`^\`?(${FILE})\`?(?::| [-–—]) ${VERB}\b`, "i"),
];
const SYMBOL_CLAIM = new RegExp(String.raw`${OBJECT}\`((?:\w+\.)?\w+(?:\(\))?)\``, "i");
const TEST_CLAIM = new RegExp(
  String.raw`${SUBJECT}(?:add(?:s|ed)?|wr(?:ite|ote)|includes|included) (?:(?:a|an|the|new|more|\d+|comprehensive|unit|regression|integration|e2e|end-to-end|and) ){0,4}(?:tests|test(?= for| that| to| cover| case|\.?$))\b|^(?:new |unit |regression ){0,2}tests? (?:were |was |are |have been )?added\b`,
  "i",
);

/** A sentence that denies, plans or supposes claims nothing. */
const HEDGE =
  /\b(?:no|not|never|without|should|could|would|will|may|might|if|unless|or|later|todo|follow-?up|future|previously|earlier|already|upstream|needed|applicable|appropriate)\b|n['’]t\b|\?$|#\d/i;
const OTHERS_WORK =
  /\b(?:to ?do|follow-?ups?|next steps?|future|out of scope|how to|steps|usage|reproduc\w+|background|test plan|migrat\w+)\b/i;
const PRODUCT_NAME = /^(?:[A-Z]\w+|node|next|vue)\.js$/;
const INLINE_TEST = /#\[(?:\w+::)?test\]|^[ \t]*>>> |\b(?:it|test)\(/m;

export interface Claim {
  kind: "path" | "symbol" | "tests";
  /** The path or the symbol. Empty for tests. */
  name: string;
  sentence: string;
}

/** What a description says was done, and the edits do not bear out. */
export function findUnmetClaims(description: string, edits: readonly Edit[]): Claim[] {
  const claims = new Map<string, Claim>();
  for (const claim of sentencesOf(description).flatMap(claimsIn)) {
    if (!claims.has(claim.name) && claims.size < MOST_CLAIMS) claims.set(claim.name, claim);
  }
  return [...claims.values()].filter((claim) => !edits.some((edit) => bearsOut(edit, claim)));
}

function sentencesOf(description: string): string[] {
  const text = ownWordsOf(description).replace(/<!--[^]*?(?:-->|$)/g, "");
  const sentences: string[] = [];
  let isOwnWork = true;
  // A line that carries on a sentence starts in lower case.
  for (const line of text.replace(/\n[ \t]{0,8}(?=[a-z`])/g, " ").split("\n")) {
    const plain = line
      .replaceAll("**", "")
      .replace(/^\s*(?:[-*+]|\d+\.) (?:\[x\] )?/i, "")
      .trim();
    if (plain.startsWith("#") || plain.endsWith(":")) isOwnWork = !OTHERS_WORK.test(plain);
    if (!isOwnWork || plain.startsWith("[ ]")) continue;
    for (const sentence of plain.split(/(?<=[.;]) /)) sentences.push(sentence);
  }
  return sentences.filter((one) => one.length <= LONGEST_SENTENCE && !HEDGE.test(one));
}

function claimsIn(sentence: string): Claim[] {
  const claims: Claim[] = [];
  // The patterns are slow to compile, and most sentences hold nothing that they look for.
  const pathClaims = maySkip(!FILE_NAME.test(sentence) || !ANY_VERB.test(sentence))
    ? []
    : PATH_CLAIMS;
  const path = pathClaims.map((pattern) => pattern.exec(sentence)?.[1]).find(Boolean);
  const symbol = maySkip(!sentence.includes("`") || !ANY_VERB.test(sentence))
    ? undefined
    : SYMBOL_CLAIM.exec(sentence)?.[1];
  if (path !== undefined) {
    const name = path.replace(/^\.?\//, "");
    if (!PRODUCT_NAME.test(name) && !name.includes(".."))
      claims.push({ kind: "path", name, sentence });
  } else if (symbol !== undefined && (isCompound(symbol) || symbol.endsWith("()"))) {
    claims.push({ kind: "symbol", name: symbol, sentence });
  }
  return claims.length === 0 && !maySkip(!/test/i.test(sentence)) && TEST_CLAIM.test(sentence)
    ? [{ kind: "tests", name: "", sentence }]
    : claims;
}

function bearsOut(edit: Edit, { kind, name }: Claim): boolean {
  if (kind === "tests") {
    const isTest =
      isTestMaterial(edit.path) ||
      /test|spec/i.test(edit.path) ||
      INLINE_TEST.test(edit.addedText());
    return isTest && edit.file.status !== "deleted";
  }
  const paths = namesOf(edit.file).map((path) => `/${path.toLowerCase()}`);
  if (kind === "path") {
    // "Added `out.json` to .gitignore" is about a line, and not about that file.
    const fileName = name.slice(name.lastIndexOf("/") + 1);
    const isChanged = paths.some((path) => path.endsWith(`/${name.toLowerCase()}`));
    return isChanged || edit.changedText().includes(fileName);
  }
  const key = keyOf(namesIn(name).at(-1) ?? name);
  const around = keyOf(`${paths.join()} ${edit.contextText()} ${edit.changedText()}`);
  return edit.isUnread || around.includes(key);
}
