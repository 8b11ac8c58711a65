import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { Clones } from "./clones.js";

export interface Setting {
  clones: Clones;
  /** An empty folder, removed at the end. */
  scratch: string;
  /** Takes every nth row. 1 for published figures. */
  every: number;
}

export interface Figure {
  name: string;
  value: number;
  /** For a share, what was counted, as in "17 of 19". */
  count?: string;
  atLeast?: number;
  atMost?: number;
}

export interface Outcome {
  /** What was measured, in a line. */
  about: string;
  figures: Figure[];
  /** The rows behind the figures, for `--details`. */
  details?: string[];
}

export type Suite = (setting: Setting) => Promise<Outcome>;

export function readRows<Row>(file: string | URL, every = 1): Row[] {
  const lines = readFileSync(file, "utf8").trim().split("\n");
  return everyNth(lines, every).map((line) => JSON.parse(line) as Row);
}

/** The rows of a file in `data/`. */
export function readManifest<Row>(name: string, every = 1): Row[] {
  return readRows(new URL(`data/${name}.jsonl`, import.meta.url), every);
}

export function everyNth<Item>(items: Item[], step: number): Item[] {
  return items.filter((_, index) => index % step === 0);
}

export function share<Item>(items: Item[], test: (item: Item) => unknown): number {
  return items.filter(test).length / items.length;
}

/** A share as part of a figure. */
export function counted<Item>(items: Item[], test: (item: Item) => unknown) {
  return { value: share(items, test), count: `${items.filter(test).length} of ${items.length}` };
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: number[]): number {
  return sum(values) / values.length;
}

export function quantile(values: number[], fraction: number): number {
  const sorted = values.toSorted((first, second) => first - second);
  return sorted[Math.floor(fraction * (sorted.length - 1))] ?? NaN;
}

export function median(values: number[]): number {
  return quantile(values, 0.5);
}

export async function onAllCores<Item, Result>(
  items: Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const pending = items.entries();
  const drain = async () => {
    for (const [index, item] of pending) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, drain));
  return results;
}
