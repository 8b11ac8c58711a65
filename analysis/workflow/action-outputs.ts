import type { Step } from "./model.js";
import type { Taint } from "./taint.js";

interface OutputSource {
  /** Matches `owner/repository`. */
  action: RegExp;
  outputs: RegExp;
  meaning: string;
  events: RegExp;
  isDoubtful?: boolean;
  advisory?: string;
}

const ANY = /^/;
const BRANCH = "the pull request's branch name";

const SOURCES: OutputSource[] = [
  {
    action: /^tj-actions\/branch-names$/,
    outputs: /^(?:current_branch|head_ref_branch|ref_branch)$/,
    meaning: BRANCH,
    events: /^pull_request/,
    advisory: "CVE-2025-54416",
  },
  {
    action: /\/(?:get-|verify-)?changed-files$/,
    outputs: /_files$|^(?:all|added|modified|added_modified)$/,
    meaning: "the names of the changed files",
    events: /^pull_request/,
    isDoubtful: true,
  },
  {
    action: /issue-(?:body-)?parser$|forms-body-parser$|^issue-ops\/parser$/,
    outputs: ANY,
    meaning: "the issue's text",
    events: /^issue/,
  },
  {
    action: /\/(?:pull-request-comment-branch|resolve-pr-refs)$/,
    outputs: /^(?:head_ref|ref)$/,
    meaning: BRANCH,
    events: ANY,
  },
  // Any other action or inline script, by what its output is called.
  {
    action: ANY,
    outputs: /^(?:(?:pr[_-]?)?head[_-]?(?:ref|branch)|pr[_-]?branch)$/,
    meaning: BRANCH,
    events: /^(?:pull_request|issue_comment|workflow_run)/,
    isDoubtful: true,
  },
  {
    action: ANY,
    outputs: /^(?:pr|issue|comment)[_-]?(?:title|body)$/,
    meaning: "a title or comment",
    events: ANY,
    isDoubtful: true,
  },
];

/** Actions whose outputs repeat, or can be made to repeat, the text of their inputs. */
const PASSING_ON: [action: RegExp, outputs: RegExp][] = [
  [
    /regex-match$|replace-string(?:-action)?$|find-and-replace-string$|\/split$|string-case-action$/,
    ANY,
  ],
  [/^actions\/ai-inference$/, /^response$/],
  [/^google-github-actions\/run-gemini-cli$/, /^summary$/],
  [/^openai\/codex-action$/, /^final-message$/],
];

export function actionOutputTaint({ uses }: Step, output: string): Taint | undefined {
  const source = SOURCES.find(
    ({ action, outputs }) => uses && action.test(uses.name) && outputs.test(output),
  );
  if (!uses || !source) return undefined;
  const { meaning, events, isDoubtful, advisory } = source;
  return { path: `${uses.name}:${output}`, meaning, events, isDoubtful, advisory, trace: [] };
}

export function passesInputsOn({ uses }: Step, output: string): boolean {
  return PASSING_ON.some(
    ([action, outputs]) => uses && action.test(uses.name) && outputs.test(output),
  );
}
