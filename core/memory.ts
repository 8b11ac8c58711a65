// Texts and syntax trees take most of a review's memory, and rules may hold many at once. So each
// read and each parse first asks for room. Memory belongs to the whole process, so the process lends
// the gauge, as it lends the parsers its clock. Without one there is always room.
import { UnreadableError } from "./errors.js";
import { describeSize, LIMITS } from "./limits.js";
import type { Unread } from "./result.js";

/** Whether so many more bytes fit. */
export type MemoryGauge = (bytes: number) => boolean;

let gauge: MemoryGauge = () => true;
const refusals: Unread[] = [];

export const NO_ROOM = `It could take the review past its limit of ${describeSize(LIMITS.memory.processBytes)} of memory. Split the change.`;

export function limitMemoryBy(lent: MemoryGauge): void {
  gauge = lent;
}

export function hasRoomFor(bytes: number): boolean {
  return gauge(bytes);
}

export function refuseIfNoRoom(path: string, bytes: number): void {
  if (hasRoomFor(bytes)) return;
  refusals.push({ path, reason: NO_ROOM });
  throw new UnreadableError(path, NO_ROOM);
}

/** Lists the files that are refused from now on. A rule may catch the error and go on without one. */
export function watchMemoryRefusals(): () => Unread[] {
  const start = refusals.length;
  return () => refusals.slice(start);
}
