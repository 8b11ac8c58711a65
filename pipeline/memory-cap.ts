// Keeps the command and the Action under their limit on memory. The App caps its threads instead,
// and a program that calls `review()` decides for itself.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { forgetAnalyses } from "../core/once-per-document.js";
import { LIMITS } from "../core/limits.js";
import { limitMemoryBy, type MemoryGauge } from "../core/memory.js";

export interface Memory {
  /** All that the process holds, with WebAssembly and buffers. */
  used(): number;
  /** Frees what is no longer needed, and does so sooner from then on. */
  collect(): void;
}

/** Left to itself, V8 lets the heap grow to four times what is in use before it collects. */
const THRIFTY_FLAGS = "--heap-growing-percent=15 --expose-gc";

type Collector = (options?: { type: string; flavor: string }) => void;

let collector: Collector | undefined;

const PROCESS_MEMORY: Memory = {
  used: () => process.memoryUsage.rss(),
  collect() {
    if (!collector) setFlagsFromString(THRIFTY_FLAGS);
    // Only a context that is made after the flag has this function.
    collector ??= runInNewContext("gc") as Collector;
    collector();
    // Only this makes Node 24 hand back the pages. To Node 20 it means a lesser collection.
    collector({ type: "major", flavor: "last-resort" });
  },
};

let capped: Memory | null = null;

export function capMemory(memory = PROCESS_MEMORY): void {
  capped = memory;
  limitMemoryBy(gaugeOf(memory));
}

/** All that a review held is garbage once it ends, so the next must not wait to have it collected. */
export function renewMemoryCap(): void {
  if (capped) capMemory(capped);
}

/** An ordinary review never comes near `thriftyBytes`, so it pays for nothing but the look. */
export function gaugeOf(memory: Memory): MemoryGauge {
  const { processBytes, spareBytes, thriftyBytes, parseBytes } = LIMITS.memory;
  let isThrifty = false;
  // Collecting is slow. Each time that it does not help, twice as much must be refused before the next.
  let patience = 0;
  let refusedBytes = 0;
  return (bytes) => {
    const fits = () => memory.used() + bytes <= processBytes - spareBytes;
    if (!isThrifty) {
      if (memory.used() <= thriftyBytes) return true;
      isThrifty = true;
      memory.collect();
    }
    if (fits()) return true;
    refusedBytes += bytes;
    if (refusedBytes < patience) return false;

    // What is only kept to save time must not cost a file its review.
    forgetAnalyses();
    memory.collect();
    const hasHelped = fits();
    patience = hasHelped ? 0 : Math.max(parseBytes, 2 * patience);
    refusedBytes = 0;
    return hasHelped;
  };
}
