import { selectLanes } from "../store/jobs.js";
import { type Database, timeOf } from "../store/schema.js";
import type { Lock, Queue } from "./queue.js";

/** For a single process, which reads its lanes straight from the store and locks them in memory. */
export function embeddedQueue(db: Database): Queue {
  const held = new Set<string>();

  function tryLock(name: string): Lock | null {
    if (held.has(name)) return null;
    held.add(name);
    const release = () => Promise.resolve(void held.delete(name));
    return { name, lost: new AbortController().signal, release };
  }

  async function take(): Promise<Lock | null> {
    const due = selectLanes(db).where("due_at", "<=", timeOf());
    const lanes = await due.limit(held.size + 1).execute();
    const free = lanes.find(({ name }) => !held.has(name));
    return free ? tryLock(free.name) : null;
  }

  return {
    announce: () => Promise.resolve(),
    take,
    tryLock: (name) => Promise.resolve(tryLock(name)),
    close: () => Promise.resolve(),
  };
}
