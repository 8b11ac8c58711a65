import { groupBy } from "../../core/collections.js";
import { rankOf } from "../../core/levels.js";
import type { ConfigChange } from "./config-changes.js";
import {
  type Area,
  type Grant,
  type Hook,
  ofKind,
  type Permission,
  type PermissionFacts,
  type Switch,
} from "./grants.js";
import { isOwnCommand } from "./own-hook.js";
import { covers } from "./patterns.js";

/** The grants of `these` that none of `those` accounts for. What the agent ignores accounts for nothing that it heeds. */
export function unmatched<Item extends Grant>(
  these: readonly Item[],
  those: readonly Item[],
  accountsFor: (other: Item, item: Item) => boolean,
): Item[] {
  return these.filter(
    (item) =>
      !those.some((other) => (item.isIgnored || !other.isIgnored) && accountsFor(other, item)),
  );
}

export function switchesOf(
  grants: readonly Grant[],
  kind: Switch["kind"],
  areas: readonly Area[],
): Switch[] {
  return ofKind(grants, kind).filter(({ area }) => areas.includes(area));
}

export function newOpenings({ before, after }: ConfigChange, areas: readonly Area[]): Switch[] {
  return unmatched(
    switchesOf(after, "opening", areas),
    switchesOf(before, "opening", areas),
    (old, now) => {
      if (old.setting !== now.setting) return false;
      if (now.isListed) return coversItem(old, now);
      return old.value === now.value || rankOf(old.level) > rankOf(now.level);
    },
  );
}

/** A guard that an opening replaced is left out: the opening tells of both. */
export function lostGuards({ before, after }: ConfigChange, areas: readonly Area[]): Switch[] {
  const replacements = [
    ...switchesOf(after, "guard", areas),
    ...switchesOf(after, "opening", areas),
  ];
  return unmatched(switchesOf(before, "guard", areas), replacements, (now, old) => {
    if (old.setting !== now.setting && old.setting !== now.formerSetting) return false;
    return !old.isListed || (now.kind === "guard" && coversItem(now, old));
  });
}

function coversItem(wide: Switch, narrow: Switch): boolean {
  return (
    covers(wide.value, narrow.value) || covers(`${wide.value.replace(/\/$/, "")}/*`, narrow.value)
  );
}

export function permissionsOf(
  grants: readonly Grant[],
  ...effects: Permission["effect"][]
): Permission[] {
  return ofKind(grants, "permission").filter(({ effect }) => effects.includes(effect));
}

/** Denying a command in one shell leaves it free in the other. */
export function coversPermission(wide: PermissionFacts, narrow: PermissionFacts): boolean {
  if (wide.effect !== "allow" && wide.isPowerShell !== narrow.isPowerShell) return false;
  return wide.capability === narrow.capability && covers(wide.pattern, narrow.pattern);
}

/** All that decides what a hook does, but for the tools that it is confined to. */
export function identityOfHook(hook: Hook): string {
  const { event, when, action, folder, options } = hook;
  const target = action === "code" ? hook.target : hook.target.replace(/[ \t]+/g, " ").trim();
  return JSON.stringify([event, when, action, target, folder, options]);
}

export function newHooks({ before, after }: ConfigChange): Hook[] {
  const earlier = groupBy(ofKind(before, "hook"), identityOfHook);
  return ofKind(after, "hook").filter((hook) => {
    const matchers = (earlier.get(identityOfHook(hook)) ?? []).flatMap(({ matcher }) =>
      matcher.split("|"),
    );
    // Remit's hook can only refuse or ask, so calling it for more tools widens nothing.
    if (matchers.length > 0 && isOwnCommand(hook.target)) return false;
    return (
      !matchers.includes("") && !hook.matcher.split("|").every((tool) => matchers.includes(tool))
    );
  });
}
