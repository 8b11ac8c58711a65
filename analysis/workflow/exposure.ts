import {
  Binary,
  type Expr,
  FunctionCall,
  Grouping,
  Literal,
  Logical,
  Unary,
} from "@actions/expressions/ast";
import type { ConfigNode } from "../config/node.js";
import { privilegedTriggers } from "./events.js";
import { expressionsIn, mentionedPaths, parseExpression, pathOf } from "./expressions.js";
import type { Job, Step, Trigger, Workflow } from "./model.js";
import { listed } from "./read.js";

/** A privileged event by which an outsider reaches a step. */
export interface Opening {
  event: string;
  /** A maintainer has to act first, as by adding a label. What they saw can change afterwards. */
  isGated: boolean;
}

interface Visitor {
  event: string;
  /** Whether a maintainer has labelled, approved or merged their work. */
  isApproved: boolean;
}

/** Undefined where it depends on something else. */
type Truth = boolean | undefined;

const MOST_NEEDED_JOBS = 50;
const MAINTAINER_ACTIVITIES = [
  "labeled",
  "unlabeled",
  "assigned",
  "milestoned",
  "review_requested",
];
const CHECKS_PERMISSION =
  /getCollaboratorPermissionLevel|collaborators\/\S{0,80}( \S{0,80}){0,2}\/permission|check-user-permission|actor-permission|has-permission|teams-membership|github\/(?:command|branch-deploy)@/;

const IDENTITY =
  /^github\.(?:actor|triggering_actor|actor_id)$|\.(?:user|sender|actor)\.(?:login|id)$/;
const HEAD_REPOSITORY = /\.(?:head\.repo|head_repository)\.(?:full_name|id|owner\.login)$/;
const OUTSIDER_ASSOCIATION = /none|contributor|first_time/i;
const LABEL = /\.labels?\.(?:\*\.)?name$|\.review\.state$/;

const jobOpenings = new WeakMap<Job, Opening[]>();
const conditions = new WeakMap<ConfigNode, Expr | null>();

export function openingsTo(workflow: Workflow, job: Job, step?: Step): Opening[] {
  const openings = jobOpenings.get(job) ?? openingsToJob(workflow, job);
  jobOpenings.set(job, openings);
  return narrowed(openings, step?.condition);
}

function openingsToJob(workflow: Workflow, job: Job): Opening[] {
  const triggers = privilegedTriggers(workflow);
  if (triggers.length === 0) return [];
  const jobs = withNeededJobs(workflow, job);
  const asksFirst = jobs.some(
    ({ node }) =>
      node.get("environment") !== undefined ||
      CHECKS_PERMISSION.test(workflow.document.text.slice(node.span.start, node.span.end)),
  );
  const openings = triggers.map((trigger) => ({
    event: trigger.event,
    isGated: asksFirst || isFiltered(trigger),
  }));
  return jobs.reduce((rest, { condition }) => narrowed(rest, condition), openings);
}

function narrowed(openings: Opening[], condition: ConfigNode | undefined): Opening[] {
  if (!condition) return openings;
  if (!conditions.has(condition)) conditions.set(condition, conditionOf(condition));
  const tree = conditions.get(condition);
  if (!tree) return openings;
  const stops = (event: string, isApproved: boolean) =>
    evaluate(tree, { event, isApproved }) === false;
  return openings
    .filter(({ event }) => !stops(event, true))
    .map(({ event, isGated }) => ({ event, isGated: isGated || stops(event, false) }));
}

/** A job is skipped when one that it needs is, unless it asks to run anyway. */
function withNeededJobs(workflow: Workflow, job: Job): Job[] {
  const jobs = new Set([job]);
  for (const { needs, condition } of jobs) {
    if (jobs.size > MOST_NEEDED_JOBS || /always\(|cancelled\(/i.test(condition?.text ?? ""))
      continue;
    for (const other of workflow.jobs) if (needs.includes(other.id)) jobs.add(other);
  }
  return [...jobs];
}

/** A branch filter is only a gate, since a fork can name its branch `main`. */
function isFiltered({ event, node }: Trigger): boolean {
  if (event === "workflow_run") return node.get("branches") !== undefined;
  const types = listed(node.get("types"));
  return types.length > 0 && types.every(({ text = "" }) => MAINTAINER_ACTIVITIES.includes(text));
}

/** Text around `${{ }}`, even a line break, makes a condition a string and so always true. */
function conditionOf(node: ConfigNode): Expr | null {
  const text = String(node.scalar ?? "");
  const [first] = expressionsIn(text);
  if (!first) return text === "" ? null : parseExpression(text);
  return first.start === 0 && first.end === text.length ? first.tree : null;
}

function evaluate(tree: Expr, visitor: Visitor): Truth {
  if (tree instanceof Grouping) return evaluate(tree.group, visitor);
  if (tree instanceof Unary) return not(evaluate(tree.expr, visitor));
  if (tree instanceof Literal) return !["", "false", "0"].includes(tree.literal.coerceString());
  if (tree instanceof Logical) {
    const decisive = tree.operator.lexeme === "||";
    const parts = tree.args.map((part) => evaluate(part, visitor));
    if (parts.includes(decisive)) return decisive;
    return parts.includes(undefined) ? undefined : !decisive;
  }
  if (tree instanceof Binary) {
    const isEqual =
      equals(tree.left, tree.right, visitor) ?? equals(tree.right, tree.left, visitor);
    if (tree.operator.lexeme === "==") return isEqual;
    return tree.operator.lexeme === "!=" ? not(isEqual) : undefined;
  }
  if (!(tree instanceof FunctionCall)) return truthOf(pathOf(tree) ?? "", visitor);
  const [whole, part] = tree.args;
  const isContains = tree.functionName.lexeme.toLowerCase() === "contains";
  return isContains && whole && part ? contains(whole, part, visitor) : undefined;
}

function not(truth: Truth): Truth {
  return truth === undefined ? undefined : !truth;
}

function truthOf(path: string, { isApproved }: Visitor): Truth {
  if (/\.(?:head\.repo|head_repository)\.fork$/.test(path)) return true;
  return path.endsWith(".pull_request.merged") && !isApproved ? false : undefined;
}

function equals(subject: Expr, other: Expr, visitor: Visitor): Truth {
  const path = pathOf(subject) ?? "";
  const text = other instanceof Literal ? other.literal.coerceString().toLowerCase() : null;
  if (path === "github.event_name") return text === null ? undefined : text === visitor.event;
  if (text === "true") return truthOf(path, visitor);
  if (text === "false") return not(truthOf(path, visitor));
  if (HEAD_REPOSITORY.test(path)) return false;
  if (LABEL.test(path)) return visitor.isApproved ? undefined : false;
  if (text === null)
    return IDENTITY.test(path) && pathOf(other) === "github.repository_owner" ? false : undefined;
  return canBe(path, text, visitor);
}

function contains(whole: Expr, part: Expr, visitor: Visitor): Truth {
  if (LABEL.test(pathOf(whole) ?? "")) return visitor.isApproved ? undefined : false;
  const list = whole instanceof FunctionCall ? whole.args[0] : whole;
  const path = pathOf(part) ?? "";
  if (list instanceof Literal)
    return canBe(path, list.literal.coerceString().toLowerCase(), visitor);
  const isSetByOwner = mentionedPaths(whole).some((name) => name.startsWith("vars."));
  return isSetByOwner && IDENTITY.test(path) ? false : undefined;
}

/** False where an outsider's value at `path` is never one of those in `text`. */
function canBe(path: string, text: string, { event, isApproved }: Visitor): Truth {
  if (path === "github.event_name") return text.includes(event) ? undefined : false;
  if (path.endsWith(".author_association"))
    return OUTSIDER_ASSOCIATION.test(text) ? undefined : false;
  if (path.endsWith(".workflow_run.event"))
    return /pull_request|issue/.test(text) ? undefined : false;
  if (path.endsWith(".workflow_run.head_branch")) return isApproved ? undefined : false;
  if (!IDENTITY.test(path)) return undefined;
  // An outsider can get a bot to act on their pull request, which makes it the actor.
  return isApproved && text.includes("[bot]") && !path.includes(".user.") ? undefined : false;
}
