import type { Flows } from "../flows.js";
import type { Risk, ShellCommand } from "../model.js";

/** A risk, before it is given its place and its normalised form. */
export interface Judgement
  extends
    Pick<Risk, "kind" | "level" | "effect" | "safer">,
    Partial<Pick<Risk, "advisories" | "isUsualInBuilds">> {
  /** What it acts on, where the rest of the command does not matter. */
  subject?: string;
  /** The earlier commands of its chain. */
  steps?: ShellCommand[];
}

/** Looks at one command. `flows` knows what the commands before it left behind. */
export type Judge = (command: ShellCommand, flows: Flows) => Judgement | null;
