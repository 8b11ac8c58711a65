import { type Actor, ACTOR_FIELDS } from "../accounts.js";

export const MOST_ISSUES = 10;

export const ISSUE_FIELDS = `
  number title body lastEditedAt
  author { ${ACTOR_FIELDS} }
  repository { nameWithOwner isPrivate }`;

export interface IssueFields {
  number: number;
  title: string;
  body: string;
  lastEditedAt: string | null;
  author: Actor | null;
  repository: { nameWithOwner: string; isPrivate: boolean };
}
