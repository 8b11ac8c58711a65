import type { Function as FunctionNode } from "unbash";
import type { ShellCommand } from "../model.js";
import type { Frame } from "./state.js";

/** Calls are followed into a function until this much of its text has been walked. */
const CHARACTERS_PER_FUNCTION = { plain: 2000, withData: 40_000 };
const TELLING_ARGUMENT = /:\/\/|^(~|\$HOME|\.env|\/$)|^(curl|wget|rm|(ba)?sh|eval)$/;

export interface ShellFunction {
  node: FunctionNode;
  frame: Frame;
  calls: number;
  isRunning: boolean;
}

/** A call that is given an address, a program or a stream is followed for longer. */
export function isWorthFollowing(
  { node, calls, isRunning }: ShellFunction,
  call: ShellCommand,
): boolean {
  const hasData = call.input !== null || call.argv.some((word) => TELLING_ARGUMENT.test(word));
  const allowance = CHARACTERS_PER_FUNCTION[hasData ? "withData" : "plain"];
  return !isRunning && calls * (node.end - node.pos) <= allowance;
}
