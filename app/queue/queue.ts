import type { Lane } from "../store/jobs.js";

/** Held by one worker among all processes, and freed at once if its process dies. */
export interface Lock {
  name: string;
  /** Aborts if the lock is lost, after which nothing may be written. */
  lost: AbortSignal;
  release: () => Promise<void>;
}

/** Hands lanes to workers. The jobs themselves stay in the store until they are done. */
export interface Queue {
  /** Tells workers that these lanes have work. Telling them twice does no harm. */
  announce: (lanes: Lane[]) => Promise<void>;
  /** Locks the due lane whose turn it is. */
  take: () => Promise<Lock | null>;
  tryLock: (name: string) => Promise<Lock | null>;
  close: () => Promise<void>;
}
