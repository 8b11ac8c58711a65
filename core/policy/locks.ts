import { code } from "../prose.js";
import { keyName, type KeyPath } from "../settings-yaml.js";
import type { Policy } from "./policy.js";
import type { PolicySettings } from "./schema.js";
import { CHOICES, isLooser, RULE_SETTINGS } from "./strictness.js";

export interface Allowed {
  settings: Partial<PolicySettings>;
  /** For a locked rule that the organisation left at its own levels, which may then only rise. */
  floors: Policy["floors"];
  /** The keys that were set aside. */
  ignored: KeyPath[];
}

/** Of a layer's settings, those that do not loosen what a layer below has locked. */
export function withinLocks(below: Policy, wanted: Partial<PolicySettings>): Allowed {
  // A baseline would be no floor if a later layer could switch its rule off.
  const locked = [
    ...below.locked,
    ...(below.baselines.length > 0 ? ["policy/below-baseline"] : []),
  ];
  const isLocked = (...names: string[]) => names.some((name) => locked.includes(name));
  const loosened = CHOICES.filter(
    ({ key, field, order }) =>
      isLocked(key) && wanted[key] !== undefined && isLooser(order, wanted[key], below[field]),
  ).map(({ key }): string => key);
  const kept = Object.fromEntries(
    Object.entries(wanted).filter(([key]) => !loosened.includes(key)),
  );

  const ignored: KeyPath[] = loosened.map((key) => [key]);

  const rules: Policy["rules"] = {};
  const floors: Policy["floors"] = {};
  for (const [id, level] of Object.entries(wanted.rules ?? {})) {
    const inherited = below.rules[id];
    if (!isLocked("rules", id) || (inherited && !isLooser(RULE_SETTINGS, level, inherited)))
      rules[id] = level;
    else if (!inherited && level !== "off") floors[id] = level;
    else ignored.push(["rules", id]);
  }

  const waivers = (wanted.waivers ?? []).filter(({ rule }, index) => {
    const isRefused = isLocked("waivers", "rules", rule);
    if (isRefused) ignored.push(["waivers", index]);
    return !isRefused;
  });
  return { settings: { ...kept, rules, waivers }, floors, ignored };
}

export function describeIgnored(path: KeyPath, label: string): string {
  return `${code(keyName(path) ?? "")} in ${code(label)} is ignored: the organisation's policy may only be tightened there.`;
}
