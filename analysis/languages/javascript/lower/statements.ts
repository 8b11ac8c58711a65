import { AST_NODE_TYPES as Type, type TSESTree } from "@typescript-eslint/types";
import { makeAssign, makeLoop, makeNode, type Node, type Span } from "../../../syntax/tree.js";
import type { Lowerers, Lowering } from "./index.js";
import { spanOf } from "./source.js";
import { typeIn } from "./types.js";

export const STATEMENTS: Lowerers = {
  BlockStatement: ({ body }, span, lowering) => lowering.block(span, body),
  StaticBlock: ({ body }, span, lowering) => lowering.block(span, body),
  TSModuleDeclaration({ id, body }, _, lowering) {
    // `declare module "a"` and `declare global` describe other code, and are no namespaces.
    const isNamespace = id.type !== Type.Literal && lowering.textOf(id) !== "global";
    const namespace = isNamespace ? lowering.textOf(id) : undefined;
    return body ? { ...lowering.block(spanOf(body), body.body), namespace } : null;
  },
  LabeledStatement: ({ body }, _, lowering) => lowering.lower(body),
  VariableDeclaration(source, span, lowering) {
    const children = declarationsOf(source, lowering);
    return children.length > 1
      ? makeNode("other", span, { type: "declarations", children })
      : (children[0] ?? null);
  },

  IfStatement: ({ test, consequent, alternate }, span, lowering) =>
    makeNode("if", span, {
      test: lowering.lower(test),
      then: lowering.lower(consequent),
      otherwise: lowering.optional(alternate),
    }),
  SwitchStatement: switchOf,
  TryStatement: tryOf,
  WithStatement: ({ object, body }, span, lowering) =>
    makeNode("with", span, { items: [lowering.lower(object)], body: lowering.lower(body) }),
  ForStatement: ({ init, test, update, body }, span, lowering) =>
    makeLoop(span, lowering.lower(body), {
      setup: lowering.optional(init),
      test: lowering.optional(test),
      update: lowering.optional(update),
    }),
  WhileStatement: whileOf,
  DoWhileStatement: whileOf,
  ForInStatement: forEachOf,
  ForOfStatement: forEachOf,

  ReturnStatement: ({ argument }, span, lowering) =>
    makeNode("return", span, { value: lowering.optional(argument) }),
  ThrowStatement: ({ argument }, span, lowering) =>
    makeNode("throw", span, { value: lowering.optional(argument) }),
  BreakStatement: (_, span) => makeNode("jump", span, { keyword: "break" }),
  ContinueStatement: (_, span) => makeNode("jump", span, { keyword: "continue" }),
};

/** In a block, `let a, b` is two statements. */
export function statementsOf(sources: readonly TSESTree.Node[], lowering: Lowering): Node[] {
  return sources.flatMap((each) =>
    each.type === Type.VariableDeclaration ? declarationsOf(each, lowering) : lowering.lower(each),
  );
}

/** `using` declares as `const` does. */
function declarationsOf(source: TSESTree.VariableDeclaration, lowering: Lowering): Node[] {
  const declares = source.kind === "var" || source.kind === "let" ? source.kind : "const";
  return source.declarations.map((each) =>
    makeAssign(
      spanOf(source.declarations.length === 1 ? source : each),
      lowering.lower(each.id),
      lowering.optional(each.init),
      { declares, type: typeIn(each.id.typeAnnotation, lowering) },
    ),
  );
}

function switchOf(source: TSESTree.SwitchStatement, span: Span, lowering: Lowering): Node {
  const cases = source.cases.map((each) =>
    makeNode("case", spanOf(each), {
      tests: each.test ? [lowering.lower(each.test)] : [],
      body: lowering.block(spanOf(each), each.consequent),
    }),
  );
  return makeNode("switch", span, { subject: lowering.lower(source.discriminant), cases });
}

function tryOf(source: TSESTree.TryStatement, span: Span, lowering: Lowering): Node {
  const handlers = (source.handler ? [source.handler] : []).map((each) =>
    makeNode("catch", spanOf(each), {
      types: [],
      target: lowering.optional(each.param),
      body: lowering.block(spanOf(each.body), each.body.body),
    }),
  );
  return makeNode("try", span, {
    body: lowering.lower(source.block),
    handlers,
    otherwise: null,
    finalizer: lowering.optional(source.finalizer),
  });
}

function whileOf(
  { test, body }: TSESTree.WhileStatement | TSESTree.DoWhileStatement,
  span: Span,
  lowering: Lowering,
): Node {
  return makeLoop(span, lowering.lower(body), { test: lowering.lower(test) });
}

function forEachOf(
  source: TSESTree.ForInStatement | TSESTree.ForOfStatement,
  span: Span,
  lowering: Lowering,
): Node {
  const left = lowering.lower(source.left);
  const { target, declares } = left.kind === "assign" ? left : { target: left, declares: null };
  return makeLoop(span, lowering.lower(source.body), {
    target,
    declares,
    over: lowering.lower(source.right),
    isOverKeys: source.type === Type.ForInStatement,
  });
}
