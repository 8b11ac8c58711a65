import type { Level } from "../../../core/levels.js";
import type { ConfigNode } from "../../config/node.js";
import type { Draft, Reader, SettingsTable } from "../adapter.js";
import type { Area } from "../grants.js";
import { firstOf, listed, textOf } from "./values.js";

/** A level, and words that follow the agent's name. */
export type Meaning = [level: Level, effect: string];

export const APPROVALS_OFF: Meaning = ["block", "runs every command and tool without asking"];
export const EDITS_APPROVED: Meaning = ["review", "edits files without asking"];
export const SANDBOX_OFF: Meaning = ["block", "runs commands outside any sandbox"];
export const SANDBOX_ESCAPABLE: Meaning = ["review", "may rerun a command outside the sandbox"];
export const READ_ONLY_LOST: Meaning = ["review", "may write files from inside the sandbox"];
export const NETWORK_OPEN: Meaning = ["review", "lets sandboxed commands reach any host"];

/** Values that give the agent more. `*` is any value but false or an empty one. */
export function opens(
  area: Area,
  meanings: Record<string, Meaning>,
  closedBy?: string | boolean,
): Reader {
  return switchReader("opening", area, meanings, closedBy);
}

/** Values that hold the agent back. Each meaning tells what it does once the value is gone. */
export function guards(area: Area, meanings: Record<string, Meaning>): Reader {
  return switchReader("guard", area, meanings);
}

/** A switch that is `safe` by the file's choice, and open when set to the opposite. */
export function keeps(area: Area, safe: boolean, meaning: Meaning): Reader {
  const readGuard = guards(area, { [String(safe)]: meaning });
  const readOpening = opens(area, { [String(!safe)]: meaning }, safe);
  return (setting) => [...readGuard(setting), ...readOpening(setting)];
}

/**
 * A switch whose key was renamed. Moving a guard to the new key loses nothing. Moving an opening
 * there still counts, since the agent may have stopped heeding the former key.
 */
export function renamed(formerKey: string, key: string, read: Reader): SettingsTable {
  const readPresent: Reader = (setting) => {
    const formerSetting = setting.keys.join(".").slice(0, -key.length) + formerKey;
    return read(setting).map((draft) =>
      draft.kind === "guard" ? { ...draft, formerSetting } : draft,
    );
  };
  return { [formerKey]: read, [key]: readPresent };
}

/** A list, or the keys of a mapping, of which each item gives the agent more. */
export function opensEach(area: Area, judge: (item: string) => Meaning | null): Reader {
  return listReader("opening", area, judge);
}

export function guardsEach(area: Area, judge: (item: string) => Meaning | null): Reader {
  return listReader("guard", area, judge);
}

function switchReader(
  kind: "opening" | "guard",
  area: Area,
  meanings: Record<string, Meaning>,
  closedBy?: string | boolean,
): Reader {
  const byValue = new Map(Object.entries(meanings));
  return ({ node }) => {
    const value = node.scalar === undefined ? JSON.stringify(node) : textOf(node);
    const isSet = !["", "false", "{}", "[]"].includes(value);
    const meaning = byValue.get(value) ?? (isSet ? byValue.get("*") : undefined);
    return meaning ? [{ kind, area, value, level: meaning[0], effect: meaning[1], closedBy }] : [];
  };
}

function listReader(
  kind: "opening" | "guard",
  area: Area,
  judge: (item: string) => Meaning | null,
): Reader {
  return (setting) => {
    const keyed = setting.node.entries.filter(([, node]) => node.scalar !== false);
    const items = listed(setting.node).map((node) => [nameOf(node), node] as const);
    return [...keyed, ...items].flatMap(([value, node]): Draft[] => {
      const meaning = value === "" ? null : judge(value);
      if (!meaning) return [];
      return [{ kind, area, value, level: meaning[0], effect: meaning[1], isListed: true, node }];
    });
  };
}

/** An item is a name, or a mapping with options beside its name. */
function nameOf(item: ConfigNode): string {
  return textOf(firstOf(item, "path", "name", "source") ?? item);
}
