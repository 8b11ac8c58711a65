/** A stretch of a description that a tool marks off. Without its end, it runs to the last line. */
interface Section {
  start: RegExp;
  end: RegExp;
}

/** Review bots retell the whole diff, which would make any change look asked for. */
const REVIEW_BOT_SECTIONS: Section[] = [
  {
    start: /<!-- This is an auto-generated (?:comment|description)\b/i,
    end: /<!-- End of auto-generated [^>]{0,200}>/i,
  },
  { start: /<!-- CURSOR_SUMMARY -->/, end: /<!-- \/CURSOR_SUMMARY -->/ },
  { start: /<!-- greptile_comment -->/, end: /<!-- \/greptile_comment -->/ },
  { start: /<!-- ELLIPSIS_HIDDEN -->/, end: /<!-- ELLIPSIS_HIDDEN -->/ },
  {
    start: /<!-- devin-review-badge-begin -->/,
    end: /<!-- devin-review-badge-end -->/,
  },
  {
    start: /^[#* ]{0,8}Summary by (?:CodeRabbit|Sourcery|cubic|Bito|Gitar)\b/im,
    end: /^(?=#{1,2} |-{3,}$|<!-- START COPILOT)/m,
  },
];

const COPILOT_TIPS: Section = {
  start: /<!-- START COPILOT CODING AGENT TIPS -->/,
  end: /(?=<!-- START COPILOT)/,
};

const PROMPT_HEADING = /<summary>\s{0,20}Original prompt\s{0,20}<\/summary>/i;

export interface Prompt {
  title: string | null;
  text: string;
}

/** Parts the request that Copilot embeds from the author's own account of the change. */
export function splitDescription(description: string): { account: string; prompt: Prompt | null } {
  const text = removeSections(withoutReviewBots(description), COPILOT_TIPS);
  const heading = PROMPT_HEADING.exec(text);
  if (!heading) return { account: text.trim(), prompt: null };

  const opening = text.lastIndexOf("<details>", heading.index);
  const before = text.slice(0, opening === -1 ? heading.index : opening);
  const [inside, after] = splitAtClosingDetails(text.slice(heading.index + heading[0].length));
  return { account: `${before}${after}`.trim(), prompt: readPrompt(inside) };
}

export function withoutReviewBots(description: string): string {
  return REVIEW_BOT_SECTIONS.reduce(removeSections, description);
}

function removeSections(text: string, { start, end }: Section): string {
  const kept: string[] = [];
  let rest = text;
  for (let opening = start.exec(rest); opening; opening = start.exec(rest)) {
    kept.push(rest.slice(0, opening.index));
    rest = rest.slice(opening.index + opening[0].length);
    const closing = end.exec(rest);
    rest = closing ? rest.slice(closing.index + closing[0].length) : "";
  }
  return [...kept, rest].join("");
}

/** The prompt may hold `<details>` of its own. */
function splitAtClosingDetails(text: string): [inside: string, after: string] {
  let depth = 1;
  for (const tag of text.matchAll(/<(\/?)details\b[^<>]{0,40}>/gi)) {
    depth += tag[1] ? -1 : 1;
    if (depth === 0) return [text.slice(0, tag.index), text.slice(tag.index + tag[0].length)];
  }
  return [text, ""];
}

function readPrompt(quoted: string): Prompt | null {
  const text = quoted.replace(/^> ?/gm, "").trim();
  const title = taggedText(text, "issue_title");
  const issueParts = ["issue_description", "agent_instructions"].map((tag) =>
    taggedText(text, tag),
  );
  if (title === null) return text === "" ? null : { title, text };
  // The issue's comments are left out: they are a discussion, not the request.
  return { title, text: issueParts.filter((part) => part !== null).join("\n\n") };
}

function taggedText(text: string, tag: string): string | null {
  const [, inside] = text.split(`<${tag}>`, 2);
  return inside?.split(`</${tag}>`, 1)[0]?.trim() ?? null;
}
