import type { TSESTree } from "@typescript-eslint/types";
import type { Document } from "../../../core/document.js";
import { refuseIfTooDeep } from "../../depth.js";
import { parseJavaScript } from "../../javascript/parse.js";
import {
  type FunctionNode,
  makeAssign,
  makeLoop,
  makeNode,
  makeReturningBlock,
  type Node,
  type NodeOf,
  type Span,
} from "../tree.js";

/** The parser's nodes with plain strings as their types, so that its enum need not be loaded. */
type WithPlainType<Source> = Source extends { type: infer Type extends string }
  ? Omit<Source, "type"> & { type: `${Type}` }
  : never;
type Source = WithPlainType<TSESTree.Node>;
type SourceOf<Type extends Source["type"]> = Extract<Source, { type: Type }>;
type SourceFunction = SourceOf<
  | "FunctionDeclaration"
  | "FunctionExpression"
  | "ArrowFunctionExpression"
  | "TSEmptyBodyFunctionExpression"
>;

export async function lowerJavaScript(document: Document): Promise<NodeOf<"block">> {
  const { program } = await parseJavaScript(document);
  const whole = { start: 0, end: document.text.length };
  return refuseIfTooDeep(document, () =>
    makeNode("block", whole, { body: new Lowering(document.text).statements(program.body) }),
  );
}

/** `node:fs` and `fs` are one module. */
export function moduleNameOf(specifier: string): string {
  return specifier.replace(/^(node|npm):/, "");
}

function spanOf({ range }: { range: [number, number] }): Span {
  return { start: range[0], end: range[1] };
}

function nameOf(source: Source): string {
  if (source.type === "Literal") return String(source.value);
  if (source.type === "JSXMemberExpression")
    return `${nameOf(source.object)}.${source.property.name}`;
  if (source.type === "JSXNamespacedName") return `${source.namespace.name}:${source.name.name}`;
  return "name" in source && typeof source.name === "string" ? source.name : "";
}

class Lowering {
  constructor(private readonly text: string) {}

  statements(sources: Source[]): Node[] {
    return sources.flatMap((source) =>
      source.type === "VariableDeclaration" ? this.declarations(source) : this.lower(source),
    );
  }

  private all(sources: Source[]): Node[] {
    return sources.map((source) => this.lower(source));
  }

  private optional(source: Source | null | undefined): Node | null {
    return source ? this.lower(source) : null;
  }

  private lower(source: Source): Node {
    const span = spanOf(source);
    return (
      this.expression(source, span) ??
      this.statement(source, span) ??
      this.definition(source, span) ??
      this.markup(source, span) ??
      makeNode("other", span, { type: source.type, children: [] })
    );
  }

  private expression(source: Source, span: Span): Node | null {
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
        return this.template(source, span);
      case "TaggedTemplateExpression":
        return makeNode("call", span, {
          callee: this.lower(source.tag),
          args: [this.lower(source.quasi)],
          form: "tag",
        });
      case "MemberExpression":
        return source.computed
          ? makeNode("index", span, {
              object: this.lower(source.object),
              index: this.lower(source.property),
            })
          : makeNode("member", span, {
              object: this.lower(source.object),
              name: source.property.name,
            });
      case "CallExpression":
      case "NewExpression": {
        const form = source.type === "NewExpression" ? "new" : "call";
        return makeNode("call", span, {
          callee: this.lower(source.callee),
          args: this.all(source.arguments),
          form,
        });
      }
      case "ImportExpression": {
        const callee = makeNode(
          "name",
          { ...span, end: span.start + "import".length },
          { name: "import" },
        );
        return makeNode("call", span, { callee, args: [this.lower(source.source)], form: "call" });
      }
      case "ArrayExpression":
      case "ArrayPattern": {
        const hole = () => makeNode("literal", span, { value: null });
        return makeNode("list", span, {
          items: source.elements.map((item) => this.optional(item) ?? hole()),
        });
      }
      case "ObjectExpression":
      case "ObjectPattern":
        return makeNode("record", span, { type: null, entries: this.all(source.properties) });
      case "SpreadElement":
      case "RestElement":
      case "JSXSpreadAttribute":
        return makeNode("spread", span, { value: this.lower(source.argument) });
      case "UnaryExpression":
      case "UpdateExpression":
        return makeNode("unary", span, {
          operator: source.operator,
          operand: this.lower(source.argument),
        });
      case "AwaitExpression":
      case "YieldExpression": {
        const operator = source.type === "AwaitExpression" ? "await" : "yield";
        return (
          source.argument &&
          makeNode("unary", span, { operator, operand: this.lower(source.argument) })
        );
      }
      case "BinaryExpression":
      case "LogicalExpression":
        return makeNode("binary", span, {
          operator: source.operator,
          left: this.lower(source.left),
          right: this.lower(source.right),
        });
      case "SequenceExpression":
        return this.all(source.expressions).reduce((left, right) =>
          makeNode("binary", { start: span.start, end: right.end }, { operator: ",", left, right }),
        );
      case "ConditionalExpression":
        return makeNode("conditional", span, {
          test: this.lower(source.test),
          then: this.lower(source.consequent),
          otherwise: this.lower(source.alternate),
        });
      case "AssignmentExpression":
        return makeAssign(span, this.lower(source.left), this.lower(source.right), {
          operator: source.operator,
        });
      case "AssignmentPattern":
        return makeAssign(span, this.lower(source.left), this.lower(source.right));
      case "ExpressionStatement":
      case "ChainExpression":
      case "Decorator":
      case "JSXExpressionContainer":
      case "TSAsExpression":
      case "TSInstantiationExpression":
      case "TSNonNullExpression":
      case "TSSatisfiesExpression":
      case "TSTypeAssertion":
        return this.lower(source.expression);
      default:
        return null;
    }
  }

  private statement(source: Source, span: Span): Node | null {
    switch (source.type) {
      case "BlockStatement":
      case "StaticBlock":
      case "TSModuleBlock":
        return this.block(source, source.body);
      case "VariableDeclaration": {
        const [first, ...others] = this.declarations(source);
        if (!first) return null;
        return others.length > 0
          ? makeNode("other", span, { type: "declarations", children: [first, ...others] })
          : first;
      }
      case "IfStatement":
        return makeNode("if", span, {
          test: this.lower(source.test),
          then: this.lower(source.consequent),
          otherwise: this.optional(source.alternate),
        });
      case "ForStatement":
        return makeLoop(span, this.lower(source.body), {
          setup: this.optional(source.init),
          test: this.optional(source.test),
          update: this.optional(source.update),
        });
      case "WhileStatement":
      case "DoWhileStatement":
        return makeLoop(span, this.lower(source.body), { test: this.lower(source.test) });
      case "ForInStatement":
      case "ForOfStatement": {
        const left = this.lower(source.left);
        const { target, declares } =
          left.kind === "assign" ? left : { target: left, declares: null };
        const isOverKeys = source.type === "ForInStatement";
        return makeLoop(span, this.lower(source.body), {
          target,
          declares,
          over: this.lower(source.right),
          isOverKeys,
        });
      }
      case "SwitchStatement": {
        const cases = source.cases.map((each) =>
          makeNode("case", spanOf(each), {
            tests: this.all(each.test ? [each.test] : []),
            body: this.block(each, each.consequent),
          }),
        );
        return makeNode("switch", span, { subject: this.lower(source.discriminant), cases });
      }
      case "TryStatement": {
        const handlers = (source.handler ? [source.handler] : []).map((each) =>
          makeNode("catch", spanOf(each), {
            types: [],
            target: this.optional(each.param),
            body: this.block(each.body, each.body.body),
          }),
        );
        return makeNode("try", span, {
          body: this.lower(source.block),
          handlers,
          otherwise: null,
          finalizer: this.optional(source.finalizer),
        });
      }
      case "WithStatement":
        return makeNode("with", span, {
          items: [this.lower(source.object)],
          body: this.lower(source.body),
        });
      case "ReturnStatement":
        return makeNode("return", span, { value: this.optional(source.argument) });
      case "ThrowStatement":
        return makeNode("throw", span, { value: this.lower(source.argument) });
      case "BreakStatement":
      case "ContinueStatement":
        return makeNode("jump", span, {
          keyword: source.type === "BreakStatement" ? "break" : "continue",
        });
      case "LabeledStatement":
      case "TSModuleDeclaration":
        return this.optional(source.body);
      default:
        return null;
    }
  }

  private definition(source: Source, span: Span): Node | null {
    switch (source.type) {
      case "FunctionDeclaration":
      case "FunctionExpression":
      case "ArrowFunctionExpression":
        return this.function(source);
      case "MethodDefinition":
        return {
          ...this.function(source.value),
          ...span,
          name: nameOf(source.key),
          form: "method",
          decorators: this.all(source.decorators),
        };
      case "Property":
      case "PropertyDefinition": {
        const key = source.computed
          ? this.lower(source.key)
          : makeNode("literal", spanOf(source.key), { value: nameOf(source.key) });
        return source.value && makeNode("pair", span, { key, value: this.lower(source.value) });
      }
      case "ClassDeclaration":
      case "ClassExpression":
        return makeNode("class", span, {
          name: source.id?.name ?? null,
          decorators: this.all(source.decorators),
          bases: this.all(source.superClass ? [source.superClass] : []),
          members: this.all(source.body.body),
        });
      case "ImportDeclaration":
        return importOf(source, span);
      case "TSImportEqualsDeclaration": {
        const reference: Source = source.moduleReference;
        if (reference.type !== "TSExternalModuleReference") return null;
        const module = moduleNameOf(reference.expression.value);
        return makeNode("import", span, {
          module,
          bindings: [{ local: source.id.name, qualifiedName: module }],
        });
      }
      case "ExportAllDeclaration":
        return makeNode("import", span, {
          module: moduleNameOf(source.source.value),
          bindings: [],
        });
      case "ExportNamedDeclaration":
        if (source.source)
          return makeNode("import", span, {
            module: moduleNameOf(source.source.value),
            bindings: [],
          });
        if (source.declaration)
          return makeNode("export", span, { value: this.lower(source.declaration) });
        return this.exports(
          span,
          source.specifiers.map(({ exported, local }) => [nameOf(exported), local]),
        );
      case "ExportDefaultDeclaration":
        return this.exports(span, [["default", source.declaration]]);
      case "TSExportAssignment":
        return this.exports(span, [["default", source.expression]]);
      default:
        return null;
    }
  }

  private markup(source: Source, span: Span): Node | null {
    switch (source.type) {
      case "JSXElement": {
        const { name, attributes } = source.openingElement;
        return makeNode("element", span, {
          name: nameOf(name),
          attributes: this.all(attributes),
          children: this.all(source.children),
        });
      }
      case "JSXFragment":
        return makeNode("element", span, {
          name: "",
          attributes: [],
          children: this.all(source.children),
        });
      case "JSXAttribute": {
        const value = this.optional(source.value) ?? makeNode("literal", span, { value: true });
        return makeNode("keyword", span, { name: nameOf(source.name), value });
      }
      case "JSXText":
        return makeNode("literal", span, { value: source.value });
      default:
        return null;
    }
  }

  private block(owner: Source, body: Source[]): NodeOf<"block"> {
    return makeNode("block", spanOf(owner), { body: this.statements(body) });
  }

  private declarations(source: SourceOf<"VariableDeclaration">): Node[] {
    const declares = source.kind === "var" || source.kind === "let" ? source.kind : "const";
    return source.declarations.map((each) => {
      const span = spanOf(source.declarations.length === 1 ? source : each);
      return makeAssign(span, this.lower(each.id), this.optional(each.init), {
        declares,
        type: this.typeOf(each.id),
      });
    });
  }

  private template({ quasis, expressions }: SourceOf<"TemplateLiteral">, span: Span): Node {
    const texts = quasis.map((quasi) =>
      makeNode("literal", spanOf(quasi), { value: quasi.value.cooked ?? quasi.value.raw }),
    );
    if (texts[0] && expressions.length === 0) return texts[0];
    const parts = texts.flatMap((text, index) => [
      ...(text.value === "" ? [] : [text]),
      ...this.all(expressions.slice(index, index + 1)),
    ]);
    return makeNode("template", span, { parts });
  }

  private function(source: SourceFunction): FunctionNode {
    const body: Source = source.body ?? source;
    const isExpression = source.body !== null && body.type !== "BlockStatement";
    return makeNode("function", spanOf(source), {
      name: source.id?.name ?? null,
      form: source.type === "FunctionDeclaration" ? "declaration" : "expression",
      isAsync: source.async,
      decorators: [],
      receiver: null,
      parameters: source.params
        .map((parameter) => this.parameter(parameter))
        .filter(({ target }) => target.kind !== "name" || target.name !== "this"),
      body: isExpression
        ? makeReturningBlock(this.lower(body))
        : this.block(body, body.type === "BlockStatement" ? body.body : []),
    });
  }

  private parameter(whole: WithPlainType<TSESTree.Parameter>): NodeOf<"parameter"> {
    const source: Source = whole.type === "TSParameterProperty" ? whole.parameter : whole;
    const unwrapped = source.type === "AssignmentPattern" ? source.left : source;
    return makeNode("parameter", spanOf(whole), {
      target: this.lower(source.type === "RestElement" ? source.argument : unwrapped),
      type: this.typeOf(unwrapped),
      fallback: source.type === "AssignmentPattern" ? this.lower(source.right) : null,
      isRest: source.type === "RestElement",
      decorators: this.all(whole.decorators),
    });
  }

  private typeOf({
    typeAnnotation,
  }: {
    typeAnnotation?: TSESTree.TSTypeAnnotation;
  }): string | null {
    return typeAnnotation ? this.text.slice(...typeAnnotation.typeAnnotation.range) : null;
  }

  private exports(span: Span, named: [string, Source][]): Node {
    const entries = named.map(([name, source]) => {
      const value = this.lower(source);
      return makeNode("pair", value, { key: makeNode("literal", value, { value: name }), value });
    });
    return makeNode("export", span, { value: makeNode("record", span, { type: null, entries }) });
  }
}

function importOf({ source, specifiers }: SourceOf<"ImportDeclaration">, span: Span): Node {
  const module = moduleNameOf(source.value);
  const bindings = specifiers.map((specifier) => {
    const imported = "imported" in specifier ? nameOf(specifier.imported) : "default";
    return {
      local: specifier.local.name,
      qualifiedName: imported === "default" ? module : `${module}.${imported}`,
    };
  });
  return makeNode("import", span, { module, bindings });
}
