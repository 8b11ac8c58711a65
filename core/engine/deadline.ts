import { UnreadableError } from "../errors.js";
import { LIMITS } from "../limits.js";

/** Milliseconds since any fixed moment. */
export type Clock = () => number;

/** Throws once the time is up. Work in hand is not cut short: each parser counts its own steps. */
export type Deadline = (path: string) => void;

export function startDeadline(clock: Clock): Deadline {
  const end = clock() + LIMITS.secondsPerPass * 1000;
  return (path) => {
    if (clock() <= end) return;
    throw new UnreadableError(
      path,
      `The review reached its limit of ${LIMITS.secondsPerPass} s before it was done here. Split the change.`,
    );
  };
}
