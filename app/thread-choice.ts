import { type Piscina, queueOptionsSymbol } from "piscina";
import { BoundedShelf } from "../core/shelf.js";

type LoadBalancer = NonNullable<Piscina["options"]["loadBalancer"]>;

const MOST_PULLS = 1000;

/** Marks a task as belonging to a pull request. The mark is not sent to the thread. */
export function forPull<Task extends object>(task: Task, pullKey: string): Task {
  return { ...task, [queueOptionsSymbol]: { pullKey } };
}

/** Prefers the thread that last reviewed a pull request, as it has kept the files. Never waits for it. */
export function preferLastThread(): LoadBalancer {
  const lastThreads = new BoundedShelf<number>(MOST_PULLS, () => 1);
  return (task, threads) => {
    const { pullKey = "" } = (task[queueOptionsSymbol] ?? {}) as { pullKey?: string };
    const idle = threads.filter(({ currentUsage }) => currentUsage === 0);
    const chosen = idle.find(({ id }) => id === lastThreads.get(pullKey)) ?? idle[0];
    if (chosen) lastThreads.set(pullKey, chosen.id);
    return chosen ?? null;
  };
}
