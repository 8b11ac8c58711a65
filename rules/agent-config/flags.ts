import { type ConfigChange, configChanges } from "../../analysis/agents/config-changes.js";
import { lostGuards, newOpenings } from "../../analysis/agents/differences.js";
import type { Area, Grant, Switch } from "../../analysis/agents/grants.js";
import { locate } from "../../analysis/agents/locate.js";
import { groupBy, unique } from "../../core/collections.js";
import type { Flag } from "../../core/finding.js";
import { code } from "../../core/prose.js";
import type { RuleContext } from "../../core/rule.js";

type Check = (change: ConfigChange, context: RuleContext) => Flag[] | Promise<Flag[]>;

/** Makes a rule's `checkChange` from a check of what one agent may do before and after. */
export function forEachConfig(check: Check) {
  return async (context: RuleContext): Promise<Flag[]> => {
    const { changes, problems } = await configChanges(context);
    const flags = await Promise.all([
      ...problems.map((problem) => context.attempt(problem.path, () => Promise.reject(problem))),
      ...changes.map((change) => {
        const path = (change.after[0] ?? change.before[0])?.path ?? "";
        return context.attempt(path, () => check(change, context));
      }),
    ]);
    // Several agents may load one file through links.
    const alike = groupBy(
      flags.flat(),
      ({ path, line, content }) => `${path}\0${line ?? ""}\0${content}`,
    );
    return [...alike.values()].map(([flag]) => flag);
  };
}

/** A sentence that an audit, which has no before and after, words otherwise or leaves out. */
export type Sentence = string | { inChange: string; inAudit?: string };

/** A flag at a grant, ranked lower where the grant has no effect. Empty sentences are left out. */
export function flagAt(
  grant: Grant,
  facts: Omit<Flag, "path" | "line" | "message"> & { says: Sentence[]; line?: number },
): Flag {
  const { says, advisories = [], ...rest } = facts;
  const hasOtherCase = locate(grant.loadedAs)?.hasOtherCase === true;
  const isInert = grant.isIgnored || grant.isSample;
  const notes = [
    grant.isIgnored &&
      `${grant.agent} ignores this key in a project's file, so it has no effect today.`,
    grant.isSample &&
      "The file is test data, and takes effect only if an agent is started in that folder.",
    grant.loadedAs !== grant.path &&
      `It is loaded as ${code(grant.loadedAs)} through a symbolic link.`,
    hasOtherCase &&
      "The file's name has unusual capitals, but macOS and Windows load it all the same.",
  ];
  const messageFor = (reader: "inChange" | "inAudit") =>
    [...says.map((one) => (typeof one === "string" ? one : one[reader])), ...notes]
      .filter(Boolean)
      .join(" ");
  return {
    path: grant.path,
    line: grant.line,
    ...rest,
    ...(isInert && { level: "warn" }),
    message: messageFor("inChange"),
    auditMessage: messageFor("inAudit"),
    advisories: unique([
      ...advisories,
      ...grant.advisories,
      ...(hasOtherCase ? ["CVE-2025-59944"] : []),
    ]),
  };
}

/** The openings that a change adds in some areas, and the guards that it takes away. */
export function loosened(change: ConfigChange, ...areas: Area[]): Switch[] {
  return [...newOpenings(change, areas), ...lostGuards(change, areas)];
}

export function flagSwitch(
  item: Switch,
  change: ConfigChange,
  { level = item.level, note = "" } = {},
): Flag {
  const content = JSON.stringify([item.kind, item.setting, item.value]);
  const effect = `so ${inSentence(item.agent)} ${item.effect}.`;
  const says = [
    {
      inChange: `${describeEdit(item, change)}, ${effect}`,
      inAudit: `${describeSetting(item)}, ${effect}`,
    },
    note,
  ];
  if (item.kind === "opening")
    return flagAt(item, { content, says, level, suggestion: item.suggestion });
  const replacement = item.isListed ? undefined : change.valueAfter(item);
  return flagAt(item, {
    content,
    says,
    level,
    ...(replacement ? { line: replacement.line } : { side: "base" }),
  });
}

function describeSetting({ setting, value, isListed }: Switch): string {
  if (setting === "") return isListed ? `The file lists ${code(value)}` : "The file is there";
  return `${code(setting)} ${isListed ? "lists" : "is"} ${code(value)}`;
}

function describeEdit(item: Switch, change: ConfigChange): string {
  if (item.setting === "")
    return item.isListed ? `The file gains ${code(item.value)}` : "The file is new or changed";
  const [setting, value] = [code(item.setting), code(item.value)];
  if (item.isListed) return `${setting} ${item.kind === "opening" ? "gains" : "loses"} ${value}`;
  const other = item.kind === "opening" ? change.valueBefore(item) : change.valueAfter(item);
  const shown = other && code(other.text ?? JSON.stringify(other));
  if (item.kind === "opening")
    return shown
      ? `${setting} goes from ${shown} to ${value}`
      : `${setting} was not set and is now ${value}`;
  return shown
    ? `${setting} goes from ${value} to ${shown}`
    : `${setting} was ${value} and is no longer set`;
}

/** Some files have no one product, and their "agent" is a phrase such as "The dev container". */
export function inSentence(agent: string): string {
  return agent.replace(/^(?:The|An) /, (article) => article.toLowerCase());
}
