// Keeps the command and the Action under their limit on memory. The App caps its threads instead,
// and a program that calls `review()` decides for itself.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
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

let collector: (() => void) | undefined;

const PROCESS_MEMORY: Memory = {
  used: () => process.memoryUsage.rss(),
  collect() {
    if (!collector) setFlagsFromString(THRIFTY_FLAGS);
    // Only a context that is made after the flag has this function.
    collector ??= runInNewContext("gc") as () => void;
    collector();
  },
};

export function capMemory(): void {
  limitMemoryBy(gaugeOf(PROCESS_MEMORY));
}

/** An ordinary review never comes near `thriftyBytes`, so it pays for nothing but the look. */
export function gaugeOf(memory: Memory): MemoryGauge {
  const { processBytes, spareBytes, thriftyBytes, parseBytes } = LIMITS.memory;
  let mark: number = thriftyBytes;
  let askedSinceCollection = Infinity;
  return (bytes) => {
    const isOver = () => memory.used() + bytes > mark;
    askedSinceCollection += bytes;
    if (!isOver()) return true;
    // Collecting is slow, so it is not repeated for each of many small files.
    if (askedSinceCollection < parseBytes) return false;
    memory.collect();
    mark = processBytes - spareBytes;
    askedSinceCollection = 0;
    return !isOver();
  };
}
