/**
 * A handler swallows a failure if it takes every error, passes none on, and guards something whose
 * failure matters. `try { await save() } catch {}` does. `try { socket.close() } catch {}` does
 * not, and nor does `try { return JSON.parse(text) } catch { return null }`. A comment is no
 * excuse, since the change writes it.
 */
import { factsOf, wordOf } from "../code/security/calls.js";
import { isAmong } from "../models/names.js";
import type { Program } from "../syntax/program.js";
import type { Call, Node } from "../syntax/tree.js";
import { descendantsOf, isInside, lastNameOf } from "../syntax/walk.js";
import {
  callsIn,
  claimsSuccess,
  isCallAmong,
  isEmptyValue,
  isLogging,
  ownNodesOf,
  statementsOf,
} from "../unfinished/values.js";
import { canBeNarrow, isExpected, isFalse } from "./expected.js";
import { type Handler, handlersOf } from "./handlers.js";

export interface Swallowed {
  handler: Handler;
  /** The call whose failure is lost. */
  call: Call;
  /** What callers get in place of the failure. Null if the code just goes on. */
  result: Node | null;
  /** What is logged: nothing, a message without the error, the error at debug level, or the error. */
  trace: "none" | "message" | "debug" | "error";
}

const DEBUG_LEVEL = /^(log)?(debug|trace)$/i;

export function findSwallowed(program: Program): Swallowed[] {
  return handlersOf(program).flatMap((handler) => {
    const reaction = handler.isNarrow ? null : reactionOf(program, handler);
    if (!reaction || isExpected(program, handler, reaction.result)) return [];
    const call = callAtStake(program, handler.guarded);
    return call ? { handler, call, ...reaction } : [];
  });
}

export function isBestEffort(program: Program, call: Call): boolean {
  return (
    isLogging(program, call) || isCallAmong(program, call, program.models["best-effort-calls"])
  );
}

/** Null if the handler does something about the failure, or lets someone know of it. */
function reactionOf(
  program: Program,
  handler: Handler,
): Pick<Swallowed, "result" | "trace"> | null {
  const statements = statementsOf(handler.body);
  const others = statements.filter((each) => !isLogging(program, each) && each.kind !== "jump");
  const values = others.flatMap((each) =>
    each.kind === "return" || each.kind === "assign" ? [each.value] : [],
  );
  if (values.length < others.length) return null;

  const result = values.at(-1) ?? null;
  const trace = traceOf(program, handler, statements);
  if (others.some((each) => usesError(program, handler, each))) return null;
  if (result && claimsSuccess(result)) return { result, trace };
  if (trace === "error" || !values.every(isEmptyValue)) return null;
  // `ok = false` records the failure, and so do `{ success: false }` and `return "", false`.
  const isFlag =
    others.some((each) => each.kind === "assign") ||
    ["record", "list"].includes(result?.kind ?? "");
  if (isFlag && result && ownNodesOf(result).some(isFalse)) return null;
  // A message with no stand-in value at least tells that the step was left out.
  return trace === "message" && !result ? null : { result, trace };
}

function traceOf(program: Program, handler: Handler, statements: Node[]): Swallowed["trace"] {
  const logs = statements.filter((each) => isLogging(program, each));
  if (logs.length === 0) return "none";
  if (!logs.some((each) => usesError(program, handler, each))) return "message";
  const isHidden = logs.every((each) => DEBUG_LEVEL.test(wordOf(each)));
  return isHidden && canBeNarrow(program) ? "debug" : "error";
}

function usesError({ models }: Program, { error }: Handler, node: Node): boolean {
  const names = error ? descendantsOf(error).map(lastNameOf) : [];
  return descendantsOf(node).some((each) => {
    if (each.kind === "name" && names.includes(lastNameOf(each))) return true;
    const word = each.kind === "member" || each.kind === "keyword" ? each.name : "";
    return isAmong(word, models["error-logging-words"]);
  });
}

/** The call that best shows what can go wrong. Null if no failure there matters. */
function callAtStake(program: Program, guarded: Node): Call | null {
  const calls = callsIn(guarded);
  // What only prepares the arguments of a call shares its fate.
  const steps = calls.filter((call) => {
    const outer = program.enclosing(call, "call");
    if (!outer || !isInside(outer, guarded)) return true;
    return !isBestEffort(program, outer) && !isGetterFor(program, call, outer);
  });
  const work = steps.filter((call) => !isBestEffort(program, call) && !isInfallible(program, call));
  const serious = work.filter((call) => !isProbing(program, call));
  const isAwaited = (call: Call) => program.parentOf(call)?.kind === "unary";
  if (serious.length > 0) return serious.find(isAwaited) ?? serious[0] ?? null;
  // A handler around one conversion or read is how code asks whether it can be done.
  const hidesMore = work.length > 1 || statementsOf(guarded).some(({ kind }) => kind === "if");
  return hidesMore ? (work[0] ?? null) : null;
}

/** As in `parse(buffer.text())`, where only the parsing can fail. */
function isGetterFor(program: Program, call: Call, outer: Call): boolean {
  const isGetter = call.args.length === 0 && !/^read/i.test(wordOf(call));
  return isGetter && outer.args.includes(call) && isProbing(program, outer);
}

function isProbing(program: Program, call: Call): boolean {
  return isCallAmong(program, call, program.models["probing-calls"]);
}

function isInfallible(program: Program, call: Call): boolean {
  const { name, method, receiver } = factsOf(program, call);
  if (isAmong(name, program.models["infallible-functions"])) return true;
  return receiver !== null && isAmong(method, program.models["infallible-methods"]);
}
