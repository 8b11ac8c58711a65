import { permissionsOf, switchesOf } from "./differences.js";
import type { Grant, Permission } from "./grants.js";
import { covers } from "./patterns.js";
import {
  APPROVALS_OFF,
  READ_ONLY_LOST,
  SANDBOX_ESCAPABLE,
  SANDBOX_OFF,
  type Meaning,
} from "./readers/switches.js";

/** How an agent's sandbox and approvals stand together, as far as the project's files say. */
export interface Confinement {
  isSandboxOn: boolean;
  isSandboxOff: boolean;
  isReadOnly: boolean;
  areApprovalsOff: boolean;
  /** Whether the sandbox is on, and a command that this rule allows has no way out of it. */
  holds: (rule: Permission) => boolean;
  /** The allow rules for commands that match this pattern. */
  allowRulesFor: (command: string) => Permission[];
}

export function confinementOf(all: readonly Grant[]): Confinement {
  const grants = all.filter(({ isIgnored }) => !isIgnored);
  const has = (kind: "opening" | "guard", [, effect]: Meaning) =>
    switchesOf(grants, kind, ["sandbox", "approval"]).some((item) => item.effect === effect);
  const isSandboxOff = has("opening", SANDBOX_OFF);
  const isSandboxOn = has("guard", SANDBOX_OFF) && !isSandboxOff;
  const isClosed = isSandboxOn && has("guard", SANDBOX_ESCAPABLE);
  const escapes = switchesOf(grants, "opening", ["escape"]);
  const allowed = permissionsOf(grants, "allow").filter(({ capability }) => capability === "run");
  return {
    isSandboxOn,
    isSandboxOff,
    isReadOnly: has("guard", READ_ONLY_LOST),
    areApprovalsOff: has("opening", APPROVALS_OFF),
    holds: (rule) => isClosed && !escapes.some(({ value }) => overlaps(rule, value)),
    allowRulesFor: (command) => allowed.filter((rule) => overlaps(rule, command)),
  };
}

function overlaps({ pattern }: Permission, command: string): boolean {
  const start = `${command.replace(/[: ]?\*$/, "")} *`.trim();
  return covers(start, pattern) || covers(pattern, start);
}
