import { type Lowerers, loweringWith } from "../../../syntax/tree-sitter/lowering.js";
import { makeNode, type Node, type Span } from "../../../syntax/tree.js";

/** `index.ts` fills it from the other files, which all lower their children through it. */
export const LOWERERS: Lowerers = {};

export const { lower, parts, optional, field, first, oneOrList, list, spread } = loweringWith(
  () => LOWERERS,
);

export const makeName = (span: Span, name: string) => makeNode("name", span, { name });

export const makeNot = (operand: Node) => makeNode("unary", operand, { operator: "!", operand });

export const makeCall = (span: Span, callee: Node, args: Node[] = []) =>
  makeNode("call", span, { callee, args, form: "call" });

export function makeMethodCall(span: Span, object: Node, name: string, args: Node[] = []) {
  return makeCall(span, makeNode("member", span, { object, name }), args);
}

export function makeField(span: Span, name: string) {
  const object = makeName({ start: span.start, end: span.start }, "this");
  return makeNode("member", span, { object, name });
}

export const isConstant = (name: string) => /^[A-Z]/.test(name);
