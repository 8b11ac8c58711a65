import type { TSESTree } from "@typescript-eslint/types";
import {
  type FunctionNode,
  makeNode,
  makeReturningBlock,
  type Node,
  type NodeOf,
  type Span,
} from "../../tree.js";
import type { Lowering } from "./lower.js";
import {
  moduleNameOf,
  nameOf,
  type Source,
  type SourceFunction,
  type SourceOf,
  spanOf,
  type WithPlainType,
} from "./source.js";

export function lowerDefinition(lowering: Lowering, source: Source, span: Span): Node | null {
  switch (source.type) {
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      return functionOf(lowering, source);
    case "MethodDefinition":
      return {
        ...functionOf(lowering, source.value),
        ...span,
        name: nameOf(source.key),
        form: "method",
        decorators: lowering.all(source.decorators),
      };
    case "Property":
    case "PropertyDefinition": {
      const key = source.computed
        ? lowering.lower(source.key)
        : makeNode("literal", spanOf(source.key), { value: nameOf(source.key) });
      return source.value && makeNode("pair", span, { key, value: lowering.lower(source.value) });
    }
    case "ClassDeclaration":
    case "ClassExpression":
      return makeNode("class", span, {
        name: source.id?.name ?? null,
        decorators: lowering.all(source.decorators),
        bases: lowering.all(source.superClass ? [source.superClass] : []),
        members: lowering.all(source.body.body),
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
        return makeNode("export", span, { value: lowering.lower(source.declaration) });
      return exportsOf(
        lowering,
        span,
        source.specifiers.map(({ exported, local }) => [nameOf(exported), local]),
      );
    case "ExportDefaultDeclaration":
      return exportsOf(lowering, span, [["default", source.declaration]]);
    case "TSExportAssignment":
      return exportsOf(lowering, span, [["default", source.expression]]);
    default:
      return null;
  }
}

function functionOf(lowering: Lowering, source: SourceFunction): FunctionNode {
  const body: Source = source.body ?? source;
  const isExpression = source.body !== null && body.type !== "BlockStatement";
  return makeNode("function", spanOf(source), {
    name: source.id?.name ?? null,
    form: source.type === "FunctionDeclaration" ? "declaration" : "expression",
    isAsync: source.async,
    decorators: [],
    receiver: null,
    parameters: source.params
      .map((parameter) => parameterOf(lowering, parameter))
      .filter(({ target }) => target.kind !== "name" || target.name !== "this"),
    body: isExpression
      ? makeReturningBlock(lowering.lower(body))
      : lowering.block(body, body.type === "BlockStatement" ? body.body : []),
  });
}

function parameterOf(
  lowering: Lowering,
  whole: WithPlainType<TSESTree.Parameter>,
): NodeOf<"parameter"> {
  const source: Source = whole.type === "TSParameterProperty" ? whole.parameter : whole;
  const unwrapped = source.type === "AssignmentPattern" ? source.left : source;
  return makeNode("parameter", spanOf(whole), {
    target: lowering.lower(source.type === "RestElement" ? source.argument : unwrapped),
    type: lowering.typeOf(unwrapped),
    fallback: source.type === "AssignmentPattern" ? lowering.lower(source.right) : null,
    isRest: source.type === "RestElement",
    decorators: lowering.all(whole.decorators),
  });
}

function exportsOf(lowering: Lowering, span: Span, named: [string, Source][]): Node {
  const entries = named.map(([name, source]) => {
    const value = lowering.lower(source);
    return makeNode("pair", value, { key: makeNode("literal", value, { value: name }), value });
  });
  return makeNode("export", span, { value: makeNode("record", span, { type: null, entries }) });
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
