import { expect, test } from "@jest/globals";
import { forPull, preferLastThread } from "./thread-choice.js";

test("a pull request goes back to its thread, or to any idle one if that is busy", () => {
  const balance = preferLastThread();
  const choose = (pullKey: string, busy: number[]) => {
    const threads = [1, 2].map((id) => ({ id, currentUsage: Number(busy.includes(id)) }));
    return balance(forPull({}, pullKey) as never, threads as never)?.id;
  };
  expect([
    choose("a", [1]),
    choose("a", []),
    choose("b", []),
    choose("a", [2]),
    choose("a", [1, 2]),
  ]).toEqual([2, 2, 1, 1, undefined]);
});
