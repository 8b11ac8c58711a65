import { proseOf } from "./markdown.js";

export interface IssueReference {
  /** As `owner/name`, or null for the pull request's own repository. */
  repository: string | null;
  number: number;
}

const KEYWORD = String.raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)[: ]{1,5}`;
const REPOSITORY = String.raw`[\w-]{1,39}/[\w.-]{1,100}`;
const SHORT_FORM = String.raw`(?<named>${REPOSITORY})?#`;
const LONG_FORM = String.raw`https://(?<host>[\w.-]{1,100})/(?<linked>${REPOSITORY})/issues/`;
const REFERENCE = new RegExp(
  String.raw`${KEYWORD}(?:${SHORT_FORM}|${LONG_FORM})(?<number>\d{1,9})\b`,
  "gi",
);

/**
 * The issues that a text says it closes. A passing `#123` is not one. GitHub links these itself
 * only for pull requests to the default branch. Addresses on other hosts than `host` are ignored.
 */
export function closingReferences(markdown: string, host: string): IssueReference[] {
  return [...proseOf(markdown).matchAll(REFERENCE)]
    .map(({ groups }) => groups ?? {})
    .filter((parts) => (parts.host ?? host).toLowerCase() === host)
    .map((parts) => ({
      repository: parts.named ?? parts.linked ?? null,
      number: Number(parts.number),
    }));
}
