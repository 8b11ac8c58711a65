import { makeAssign, makeNode, type Node, type Span } from "../../tree.js";
import type { Lowering } from "./lower.js";
import { nameOf, type Source, type SourceOf, spanOf } from "./source.js";

export function lowerExpression(lowering: Lowering, source: Source, span: Span): Node | null {
  switch (source.type) {
    case "Identifier":
    case "PrivateIdentifier":
      return source.name === "undefined"
        ? makeNode("literal", span, { value: null })
        : makeNode("name", span, { name: source.name });
    case "ThisExpression":
    case "Super":
      return makeNode("name", span, { name: source.type === "Super" ? "super" : "this" });
    case "Literal":
      if ("regex" in source) return makeNode("regex", span, source.regex);
      return makeNode("literal", span, {
        value: "bigint" in source ? Number(source.value) : source.value,
      });
    case "TemplateLiteral":
      return templateOf(lowering, source, span);
    case "TaggedTemplateExpression":
      return makeNode("call", span, {
        callee: lowering.lower(source.tag),
        args: [lowering.lower(source.quasi)],
        form: "tag",
      });
    case "MemberExpression":
      return source.computed
        ? makeNode("index", span, {
            object: lowering.lower(source.object),
            index: lowering.lower(source.property),
          })
        : makeNode("member", span, {
            object: lowering.lower(source.object),
            name: source.property.name,
          });
    case "CallExpression":
    case "NewExpression": {
      const form = source.type === "NewExpression" ? "new" : "call";
      return makeNode("call", span, {
        callee: lowering.lower(source.callee),
        args: lowering.all(source.arguments),
        form,
      });
    }
    case "ImportExpression": {
      const callee = makeNode(
        "name",
        { ...span, end: span.start + "import".length },
        { name: "import" },
      );
      return makeNode("call", span, {
        callee,
        args: [lowering.lower(source.source)],
        form: "call",
      });
    }
    case "ArrayExpression":
    case "ArrayPattern": {
      const hole = () => makeNode("literal", span, { value: null });
      return makeNode("list", span, {
        items: source.elements.map((item) => lowering.optional(item) ?? hole()),
      });
    }
    case "ObjectExpression":
    case "ObjectPattern":
      return makeNode("record", span, { type: null, entries: lowering.all(source.properties) });
    case "SpreadElement":
    case "RestElement":
    case "JSXSpreadAttribute":
      return makeNode("spread", span, { value: lowering.lower(source.argument) });
    case "UnaryExpression":
    case "UpdateExpression":
      return makeNode("unary", span, {
        operator: source.operator,
        operand: lowering.lower(source.argument),
      });
    case "AwaitExpression":
    case "YieldExpression": {
      const operator = source.type === "AwaitExpression" ? "await" : "yield";
      return (
        source.argument &&
        makeNode("unary", span, { operator, operand: lowering.lower(source.argument) })
      );
    }
    case "BinaryExpression":
    case "LogicalExpression":
      return makeNode("binary", span, {
        operator: source.operator,
        left: lowering.lower(source.left),
        right: lowering.lower(source.right),
      });
    case "SequenceExpression":
      return lowering
        .all(source.expressions)
        .reduce((left, right) =>
          makeNode("binary", { start: span.start, end: right.end }, { operator: ",", left, right }),
        );
    case "ConditionalExpression":
      return makeNode("conditional", span, {
        test: lowering.lower(source.test),
        then: lowering.lower(source.consequent),
        otherwise: lowering.lower(source.alternate),
      });
    case "AssignmentExpression":
      return makeAssign(span, lowering.lower(source.left), lowering.lower(source.right), {
        operator: source.operator,
      });
    case "AssignmentPattern":
      return makeAssign(span, lowering.lower(source.left), lowering.lower(source.right));
    case "ExpressionStatement":
    case "ChainExpression":
    case "Decorator":
    case "JSXExpressionContainer":
    case "TSAsExpression":
    case "TSInstantiationExpression":
    case "TSNonNullExpression":
    case "TSSatisfiesExpression":
    case "TSTypeAssertion":
      return lowering.lower(source.expression);
    default:
      return null;
  }
}

export function lowerMarkup(lowering: Lowering, source: Source, span: Span): Node | null {
  switch (source.type) {
    case "JSXElement": {
      const { name, attributes } = source.openingElement;
      return makeNode("element", span, {
        name: nameOf(name),
        attributes: lowering.all(attributes),
        children: lowering.all(source.children),
      });
    }
    case "JSXFragment":
      return makeNode("element", span, {
        name: "",
        attributes: [],
        children: lowering.all(source.children),
      });
    case "JSXAttribute": {
      const value = lowering.optional(source.value) ?? makeNode("literal", span, { value: true });
      return makeNode("keyword", span, { name: nameOf(source.name), value });
    }
    case "JSXText":
      return makeNode("literal", span, { value: source.value });
    default:
      return null;
  }
}

function templateOf(
  lowering: Lowering,
  { quasis, expressions }: SourceOf<"TemplateLiteral">,
  span: Span,
): Node {
  const texts = quasis.map((quasi) =>
    makeNode("literal", spanOf(quasi), { value: quasi.value.cooked ?? quasi.value.raw }),
  );
  if (texts[0] && expressions.length === 0) return texts[0];
  const parts = texts.flatMap((text, index) => [
    ...(text.value === "" ? [] : [text]),
    ...lowering.all(expressions.slice(index, index + 1)),
  ]);
  return makeNode("template", span, { parts });
}
