import { makeLoop, makeNode, type Node, type Span } from "../../tree.js";
import type { Lowering } from "./lower.js";
import { type Source, spanOf } from "./source.js";

export function lowerStatement(lowering: Lowering, source: Source, span: Span): Node | null {
  switch (source.type) {
    case "BlockStatement":
    case "StaticBlock":
    case "TSModuleBlock":
      return lowering.block(source, source.body);
    case "VariableDeclaration": {
      const [first, ...others] = lowering.declarations(source);
      if (!first) return null;
      return others.length > 0
        ? makeNode("other", span, { type: "declarations", children: [first, ...others] })
        : first;
    }
    case "IfStatement":
      return makeNode("if", span, {
        test: lowering.lower(source.test),
        then: lowering.lower(source.consequent),
        otherwise: lowering.optional(source.alternate),
      });
    case "ForStatement":
      return makeLoop(span, lowering.lower(source.body), {
        setup: lowering.optional(source.init),
        test: lowering.optional(source.test),
        update: lowering.optional(source.update),
      });
    case "WhileStatement":
    case "DoWhileStatement":
      return makeLoop(span, lowering.lower(source.body), { test: lowering.lower(source.test) });
    case "ForInStatement":
    case "ForOfStatement": {
      const left = lowering.lower(source.left);
      const { target, declares } = left.kind === "assign" ? left : { target: left, declares: null };
      const isOverKeys = source.type === "ForInStatement";
      return makeLoop(span, lowering.lower(source.body), {
        target,
        declares,
        over: lowering.lower(source.right),
        isOverKeys,
      });
    }
    case "SwitchStatement": {
      const cases = source.cases.map((each) =>
        makeNode("case", spanOf(each), {
          tests: lowering.all(each.test ? [each.test] : []),
          body: lowering.block(each, each.consequent),
        }),
      );
      return makeNode("switch", span, { subject: lowering.lower(source.discriminant), cases });
    }
    case "TryStatement": {
      const handlers = (source.handler ? [source.handler] : []).map((each) =>
        makeNode("catch", spanOf(each), {
          types: [],
          target: lowering.optional(each.param),
          body: lowering.block(each.body, each.body.body),
        }),
      );
      return makeNode("try", span, {
        body: lowering.lower(source.block),
        handlers,
        otherwise: null,
        finalizer: lowering.optional(source.finalizer),
      });
    }
    case "WithStatement":
      return makeNode("with", span, {
        items: [lowering.lower(source.object)],
        body: lowering.lower(source.body),
      });
    case "ReturnStatement":
      return makeNode("return", span, { value: lowering.optional(source.argument) });
    case "ThrowStatement":
      return makeNode("throw", span, { value: lowering.lower(source.argument) });
    case "BreakStatement":
    case "ContinueStatement":
      return makeNode("jump", span, {
        keyword: source.type === "BreakStatement" ? "break" : "continue",
      });
    case "LabeledStatement":
    case "TSModuleDeclaration":
      return lowering.optional(source.body);
    default:
      return null;
  }
}
