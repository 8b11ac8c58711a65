import type { Variable } from "../syntax/scopes.js";
import type { Node } from "../syntax/tree.js";
import { EVERY_WEAKNESS } from "./model.js";
import { CLEAN, type Origin, type Taint, treated, union, type Value } from "./value.js";

/** What a passed test proves of an origin, and so of every value that was made from it. */
export interface Guard {
  origin: Origin;
  path: readonly string[];
  clears: readonly string[];
  defence: Node | null;
  /** A value that fails the test goes no further. */
  isEnforced?: boolean;
}

/** What is known at one point of one function. */
export class State {
  /** False after `return`, `throw` or a jump. */
  isLive = true;

  constructor(
    public guards: readonly Guard[] = [],
    readonly values = new Map<Variable, Value>(),
  ) {}

  get size(): number {
    return this.values.size + this.guards.length;
  }

  fork(guards: readonly Guard[] = []): State {
    return new State([...this.guards, ...guards], new Map(this.values));
  }

  /** Where two branches meet. A guard survives only if both have it. */
  join(other: State): State {
    if (!this.isLive || !other.isLive) return this.isLive ? this : other;
    const guards = commonGuards(this.guards, other.guards);
    const values = new Map<Variable, Value>();
    for (const variable of new Set([...this.values.keys(), ...other.values.keys()])) {
      const mine = this.values.get(variable) ?? CLEAN;
      const theirs = other.values.get(variable) ?? CLEAN;
      // In `if (!ok(a)) a = fallback`, the old value is left only where it passed.
      values.set(
        variable,
        mine === theirs ? mine : union([guarded(mine, this.guards), guarded(theirs, other.guards)]),
      );
    }
    return new State(guards, values);
  }
}

export function guarded(value: Value, guards: readonly Guard[]): Value {
  if (guards.length === 0 || value.length === 0) return value;
  return value.map((taint) => {
    const own = guards.filter((guard) => covers(guard, taint));
    if (own.length === 0) return taint;
    return treated(
      taint,
      { clears: own.flatMap(({ clears }) => clears) },
      own.flatMap(({ defence }) => defence ?? []),
    );
  });
}

/** The guards that hold after either branch. `if (a) check(a)` keeps its guard, as an empty `a` is safe. */
export function commonGuards(first: readonly Guard[], second: readonly Guard[]): Guard[] {
  const inFirst = new Set(first);
  const inSecond = new Set(second);
  const onlyFirst = first.filter((guard) => !inSecond.has(guard));
  const onlySecond = second.filter((guard) => !inFirst.has(guard));
  return [
    ...first.filter((guard) => inSecond.has(guard)),
    ...onlyFirst.flatMap((guard) => guardAfterJoin(guard, onlySecond)),
    ...onlySecond.flatMap((guard) => guardAfterJoin(guard, onlyFirst)),
  ];
}

/** A guard in only one branch clears nothing. It is remembered so that its removal is noticed. */
function guardAfterJoin(guard: Guard, others: readonly Guard[]): Guard[] {
  if (isImplied(guard, others)) return [guard];
  return guard.isEnforced && guard.defence ? [{ ...guard, clears: [] }] : [];
}

function isImplied(guard: Guard, others: readonly Guard[]): boolean {
  return others.some(
    (other) =>
      covers(other, guard) &&
      (other.clears.includes(EVERY_WEAKNESS) ||
        (guard.clears.length > 0 &&
          guard.clears.every((weakness) => other.clears.includes(weakness)))),
  );
}

function covers(guard: Guard, { origin, path }: Pick<Taint, "origin" | "path">): boolean {
  return guard.origin === origin && guard.path.every((field, index) => field === path[index]);
}
