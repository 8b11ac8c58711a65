import type ts from "typescript";
import { SyntaxKind } from "../parser.js";
import { makeLoop, makeNode, type Node, type NodeOf, type Span } from "../../../syntax/tree.js";
import { targetOf } from "./bindings.js";
import type { Lowerers, Lowering } from "./index.js";

export const STATEMENTS: Lowerers = {
  [SyntaxKind.Block]: blockOf,
  [SyntaxKind.ModuleBlock]: blockOf,
  [SyntaxKind.ClassStaticBlockDeclaration]: (
    { body }: ts.ClassStaticBlockDeclaration,
    span,
    lowering,
  ) => blockOf(body, span, lowering),
  [SyntaxKind.ModuleDeclaration]: ({ body }: ts.ModuleDeclaration, _, lowering) =>
    lowering.optional(body),
  [SyntaxKind.LabeledStatement]: ({ statement }: ts.LabeledStatement, _, lowering) =>
    lowering.lower(statement),

  [SyntaxKind.IfStatement]: ifOf,
  [SyntaxKind.SwitchStatement]: switchOf,
  [SyntaxKind.TryStatement]: tryOf,
  [SyntaxKind.WithStatement]: withOf,
  [SyntaxKind.ForStatement]: forOf,
  [SyntaxKind.WhileStatement]: whileOf,
  [SyntaxKind.DoStatement]: whileOf,
  [SyntaxKind.ForInStatement]: forEachOf,
  [SyntaxKind.ForOfStatement]: forEachOf,

  [SyntaxKind.ReturnStatement]: ({ expression }: ts.ReturnStatement, span, lowering) =>
    makeNode("return", span, { value: lowering.optional(expression) }),
  [SyntaxKind.ThrowStatement]: ({ expression }: ts.ThrowStatement, span, lowering) =>
    makeNode("throw", span, { value: lowering.lower(expression) }),
  [SyntaxKind.BreakStatement]: (_, span) => makeNode("jump", span, { keyword: "break" }),
  [SyntaxKind.ContinueStatement]: (_, span) => makeNode("jump", span, { keyword: "continue" }),
};

function blockOf({ statements }: ts.BlockLike, span: Span, lowering: Lowering): NodeOf<"block"> {
  return lowering.block(span, statements);
}

function ifOf(source: ts.IfStatement, span: Span, lowering: Lowering): Node {
  return makeNode("if", span, {
    test: lowering.lower(source.expression),
    then: lowering.lower(source.thenStatement),
    otherwise: lowering.optional(source.elseStatement),
  });
}

function switchOf(source: ts.SwitchStatement, span: Span, lowering: Lowering): Node {
  const cases = source.caseBlock.clauses.map((clause) => {
    const whole = lowering.spanOf(clause);
    return makeNode("case", whole, {
      tests: clause.kind === SyntaxKind.CaseClause ? [lowering.lower(clause.expression)] : [],
      body: blockOf(clause, whole, lowering),
    });
  });
  return makeNode("switch", span, { subject: lowering.lower(source.expression), cases });
}

function tryOf(source: ts.TryStatement, span: Span, lowering: Lowering): Node {
  return makeNode("try", span, {
    body: lowering.lower(source.tryBlock),
    handlers: source.catchClause ? [catchOf(source.catchClause, lowering)] : [],
    otherwise: null,
    finalizer: lowering.optional(source.finallyBlock),
  });
}

function catchOf(source: ts.CatchClause, lowering: Lowering): NodeOf<"catch"> {
  const { variableDeclaration, block } = source;
  return makeNode("catch", lowering.spanOf(source), {
    types: [],
    target: variableDeclaration ? targetOf(variableDeclaration, lowering) : null,
    body: blockOf(block, lowering.spanOf(block), lowering),
  });
}

function withOf(source: ts.WithStatement, span: Span, lowering: Lowering): Node {
  const items = [lowering.lower(source.expression)];
  return makeNode("with", span, { items, body: lowering.lower(source.statement) });
}

function forOf(source: ts.ForStatement, span: Span, lowering: Lowering): Node {
  return makeLoop(span, lowering.lower(source.statement), {
    setup: lowering.optional(source.initializer),
    test: lowering.optional(source.condition),
    update: lowering.optional(source.incrementor),
  });
}

function whileOf(source: ts.WhileStatement, span: Span, lowering: Lowering): Node {
  const test = lowering.lower(source.expression);
  return makeLoop(span, lowering.lower(source.statement), { test });
}

function forEachOf(source: ts.ForInOrOfStatement, span: Span, lowering: Lowering): Node {
  const left = lowering.lower(source.initializer);
  const { target, declares } = left.kind === "assign" ? left : { target: left, declares: null };
  return makeLoop(span, lowering.lower(source.statement), {
    target,
    declares,
    over: lowering.lower(source.expression),
    isOverKeys: source.kind === SyntaxKind.ForInStatement,
  });
}
