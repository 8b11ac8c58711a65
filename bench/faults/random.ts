import { createHash } from "node:crypto";

/** The same seed gives the same plan. How processes interleave is still up to the machine. */
export class Random {
  private draws = 0;

  constructor(private readonly seed: string) {}

  /** From 0 up to, but not including, the limit. */
  below(limit: number): number {
    const digest = createHash("sha256").update(`${this.seed}:${this.draws++}`).digest();
    return digest.readUInt32BE() % limit;
  }

  percent(chance: number): boolean {
    return this.below(100) < chance;
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.below(items.length)];
    if (item === undefined) throw new Error("There is nothing to pick from.");
    return item;
  }
}
