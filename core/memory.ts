// Syntax trees take most of a review's memory, and rules may hold many at once. So each parse first
// asks for room. Memory belongs to the whole process, so the process lends the gauge, as it lends
// the parsers its clock. Without one there is always room.
import { UnreadableError } from "./errors.js";
import { describeSize, LIMITS } from "./limits.js";
import type { Unread } from "./result.js";

/** Whether so many more bytes fit. */
export type MemoryGauge = (bytes: number) => boolean;

let hasRoomFor: MemoryGauge = () => true;
const refusals: Unread[] = [];

export function limitMemoryBy(gauge: MemoryGauge): void {
  hasRoomFor = gauge;
}

export function refuseIfNoRoom(path: string, bytes: number): void {
  if (hasRoomFor(bytes)) return;
  const limit = describeSize(LIMITS.memory.processBytes);
  const reason = `Parsing it could take the review past its limit of ${limit} of memory. Split the change.`;
  refusals.push({ path, reason });
  throw new UnreadableError(path, reason);
}

/** Lists the files that are refused from now on. A rule may catch the error and go on without one. */
export function watchMemoryRefusals(): () => Unread[] {
  const start = refusals.length;
  return () => refusals.slice(start);
}
