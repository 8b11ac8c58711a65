import { nearestTo } from "../nearest.js";
import { code } from "../prose.js";
import { type KeyPath, parseSettings } from "../settings-yaml.js";
import { coversGlob } from "../written-glob.js";
import { withinLocks } from "./locks.js";
import type { Policy } from "./policy.js";
import {
  matchesEverything,
  type Remark,
  remarkIfUnmatched,
  remarkOn,
  remarksOnGlobs,
} from "./remarks.js";
import { policySchema, type PolicySettings } from "./schema.js";

export interface CheckFacts {
  ruleIds: readonly string[];
  /** The repository's files. Null where there is none to try globs on. */
  paths: readonly string[] | null;
  today: string;
  /** The organisation's policy, or the defaults. */
  inherited: Policy;
}

interface Subject extends CheckFacts {
  settings: Partial<PolicySettings>;
  lineOf: (path: KeyPath) => number;
}

type WrittenWaiver = NonNullable<PolicySettings["waivers"]>[number];

/** The mistakes in a policy, by line. Most of them would otherwise fail silently. */
export function checkPolicy(text: string, facts: CheckFacts): Remark[] {
  const { value, problems, lineOf } = parseSettings(text, policySchema);
  const subject = { ...facts, settings: value ?? {}, lineOf };
  const forbidden = (subject.settings.scope?.forbid ?? []).map((glob, index) => ({
    glob,
    line: lineOf(["scope", "forbid", index]),
  }));
  return [
    ...problems.map(remarkOn),
    ...unknownRules(subject),
    ...remarksOnGlobs(forbidden, facts.paths),
    ...contradictions(subject),
    ...lockedOut(subject),
    ...(subject.settings.waivers ?? []).flatMap(
      (waiver, index) => remarkOnWaiver(waiver, index, subject) ?? [],
    ),
  ].sort((first, second) => first.line - second.line);
}

function unknownRules({ settings, ruleIds, lineOf }: Subject): Remark[] {
  const named = [
    ...Object.keys(settings.rules ?? {}).map((id) => ({ id, path: ["rules", id] })),
    ...(settings.waivers ?? []).map(({ rule }, index) => ({
      id: rule,
      path: ["waivers", index, "rule"],
    })),
    ...(settings.locked ?? []).map((id, index) => ({ id, path: ["locked", index] })),
  ];
  return named
    .filter(({ id }) => id.includes("/") && !ruleIds.includes(id))
    .map(({ id, path }) => {
      const guess =
        ruleIds.find((known) => known.split("/")[1] === id.split("/")[1]) ?? nearestTo(id, ruleIds);
      const fix = guess ? `Did you mean ${code(guess)}?` : "Run `remit rules` to list them.";
      return {
        line: lineOf(path),
        severity: "error",
        message: `There is no rule ${code(id)}.`,
        fix,
      };
    });
}

function contradictions({ settings, inherited, lineOf }: Subject): Remark[] {
  const remarks: Remark[] = [];
  if (settings["fail-on"] && (settings.mode ?? inherited.mode) === "advisory") {
    const message = "`fail-on` has no effect in advisory mode.";
    remarks.push({
      line: lineOf(["fail-on"]),
      severity: "warning",
      message,
      fix: "Add `mode: enforce`, unless the organisation's policy sets it.",
    });
  }
  if (settings.scope?.forbid?.length && settings.rules?.["scope/forbidden-path"] === "off") {
    const message = "`scope.forbid` lists paths, but the rule that reports them is off.";
    remarks.push({
      line: lineOf(["rules", "scope/forbidden-path"]),
      severity: "error",
      message,
      fix: "Remove one of the two.",
    });
  }
  return remarks;
}

function lockedOut({ settings, inherited, lineOf }: Subject): Remark[] {
  return withinLocks(inherited, settings).ignored.map((path) => ({
    line: lineOf(path),
    severity: "error",
    message: `This loosens ${code(String(path[0]))}, which the organisation's policy locks, so it is ignored.`,
    fix: "Remove it, or ask for the lock to be lifted.",
  }));
}

/** Only the gravest of a waiver's faults, since mending that one changes the others. */
function remarkOnWaiver(waiver: WrittenWaiver, index: number, subject: Subject): Remark | null {
  const { settings, paths, today, lineOf } = subject;
  const { rule, path, expires } = waiver;
  const at = (key: string, message: string, fix: string): Remark => ({
    line: lineOf(["waivers", index, key]),
    severity: "warning",
    message,
    fix,
  });

  if (expires !== undefined && expires < today) {
    return {
      ...at(
        "expires",
        `This waiver expired on ${expires}.`,
        "Remove it, or renew it if its reason still holds.",
      ),
      severity: "error",
    };
  }
  if (settings.rules?.[rule] === "off")
    return at(
      "rule",
      `This waives ${code(rule)}, which is off.`,
      "Remove the waiver, or turn the rule on.",
    );
  if (matchesEverything(path, paths)) {
    return at(
      "path",
      `This waives ${code(rule)} for every file.`,
      "Narrow the path. To lower the rule everywhere, set it under `rules`.",
    );
  }
  const ban =
    rule === "scope/forbidden-path"
      ? settings.scope?.forbid?.find((glob) => coversGlob([path], glob))
      : undefined;
  if (ban !== undefined)
    return at(
      "path",
      `This waives all that ${code(ban)} forbids.`,
      "Narrow the waiver, or remove both.",
    );

  const waivers = settings.waivers ?? [];
  const wider = waivers.findIndex(
    (other, position) =>
      position !== index &&
      outlasts(other, waiver) &&
      (position < index || !outlasts(waiver, other)),
  );
  if (wider !== -1)
    return at(
      "path",
      `The waiver on line ${lineOf(["waivers", wider])} covers this one.`,
      "Remove one of them.",
    );

  const unmatched = remarkIfUnmatched(
    { glob: path, line: lineOf(["waivers", index, "path"]) },
    paths,
  );
  if (unmatched || expires !== undefined) return unmatched;
  return at(
    "rule",
    "This waiver never expires.",
    "Add `expires`, so that someone looks at it again.",
  );
}

interface Span {
  rule: string;
  path: string;
  expires?: string | null;
}

/** Whether one waiver covers another's rule and paths for at least as long. */
export function outlasts(wider: Span, other: Span): boolean {
  const endOf = ({ expires }: Span) => expires ?? "9999";
  return (
    wider.rule === other.rule &&
    endOf(wider) >= endOf(other) &&
    coversGlob([wider.path], other.path)
  );
}
