import type { TSESTree } from "@typescript-eslint/types";
import { type Document, oncePerDocument } from "../../core/document.js";
import { UnreadableError } from "../../core/errors.js";
import { refuseIfTooDeep } from "../depth.js";
import { parseJavaScript } from "../javascript/parse.js";
import { ConfigNode } from "./node.js";

type Node = TSESTree.Node;

/** Constants may refer to each other, so a small file can describe a huge value. */
const MOST_VALUES = 100_000;

/**
 * What a config module exports, read without running it. A call such as `defineConfig(...)` or a
 * function stands for the list of what it is given or returns. A computed value is null.
 */
export const parseJavaScriptConfig = oncePerDocument(async (document): Promise<ConfigNode> => {
  const program = await parseJavaScript(document);
  return refuseIfTooDeep(document, () => new Converter(document).convert(program, program));
});

class Converter {
  readonly #constants = new Map<string, Node>();
  readonly #resolving = new Set<string>();
  #values = 0;

  constructor(private readonly document: Document) {}

  convert(node: Node, key: Node): ConfigNode {
    if (++this.#values > MOST_VALUES) {
      throw new UnreadableError(this.document.path, `It expands to over ${MOST_VALUES} values.`);
    }
    const [start, end] = node.range;
    const line = this.document.lineAt(key.range[0]);
    return new ConfigNode(this.#contentOf(node), { start, end, line });
  }

  #contentOf(node: Node): ConfigNode["content"] {
    if (is(node, "Literal") || is(node, "UnaryExpression") || is(node, "TemplateLiteral")) {
      return this.#scalarOf(node);
    }
    if (is(node, "ObjectExpression")) return this.#entriesOf(node);
    if (is(node, "Identifier")) return this.#resolve(node.name);
    if (is(node, "TSAsExpression") || is(node, "TSSatisfiesExpression")) {
      return this.#contentOf(node.expression);
    }
    if (is(node, "ArrayExpression")) {
      return node.elements.flatMap((item) => (item ? [this.convert(item, item)] : []));
    }
    const parts = this.#partsOf(node).map((part) => this.convert(part, part));
    const structures = parts.filter(({ scalar }) => scalar === undefined);
    return structures.length > 0 ? structures : null;
  }

  #scalarOf(node: Node): string | number | boolean | null {
    if (is(node, "TemplateLiteral")) {
      return node.expressions.length === 0 ? (node.quasis[0]?.value.cooked ?? null) : null;
    }
    if (is(node, "UnaryExpression")) {
      const operand = this.#scalarOf(node.argument);
      return node.operator === "-" && typeof operand === "number" ? -operand : null;
    }
    if (!is(node, "Literal")) return null;
    return typeof node.value === "object" || typeof node.value === "bigint" ? node.raw : node.value;
  }

  #entriesOf({ properties }: TSESTree.ObjectExpression): Map<string, ConfigNode> {
    return new Map(
      properties.flatMap((property): [string, ConfigNode][] => {
        if (!is(property, "Property")) return this.convert(property.argument, property).entries;
        const { key, value } = property;
        const name = is(key, "Identifier") ? key.name : String(this.#scalarOf(key));
        return [[name, this.convert(value, key)]];
      }),
    );
  }

  #resolve(name: string): ConfigNode["content"] {
    const value = this.#constants.get(name);
    if (!value || this.#resolving.has(name)) return null;
    this.#resolving.add(name);
    const { content } = this.convert(value, value);
    this.#resolving.delete(name);
    return content;
  }

  /** The expressions whose values may become this node's. */
  #partsOf(node: Node): Node[] {
    if (is(node, "Program") || is(node, "BlockStatement")) {
      return node.body.flatMap((statement) => this.#resultsOf(statement));
    }
    if (is(node, "CallExpression")) return [node.callee, ...node.arguments];
    if (is(node, "SpreadElement") || is(node, "AwaitExpression")) return [node.argument];
    if (is(node, "ConditionalExpression")) return [node.consequent, node.alternate];
    return "params" in node && "body" in node && node.body ? [node.body] : [];
  }

  #resultsOf(statement: Node): Node[] {
    if (is(statement, "ExportDefaultDeclaration")) return [statement.declaration];
    if (is(statement, "ExportNamedDeclaration") && statement.declaration) {
      return this.#resultsOf(statement.declaration);
    }
    if (is(statement, "ReturnStatement") && statement.argument) return [statement.argument];
    if (is(statement, "ExpressionStatement") && is(statement.expression, "AssignmentExpression")) {
      const { left, right } = statement.expression;
      return this.document.text.slice(...left.range) === "module.exports" ? [right] : [];
    }
    for (const { id, init } of is(statement, "VariableDeclaration") ? statement.declarations : []) {
      if (is(id, "Identifier") && init) this.#constants.set(id.name, init);
    }
    return [];
  }
}

/** Compares by name, as importing the parser's enum would load it on every run. */
function is<Type extends `${Node["type"]}`>(
  node: Node,
  type: Type,
): node is Extract<
  Node,
  { type: { [Key in Node["type"]]: `${Key}` extends Type ? Key : never }[Node["type"]] }
> {
  return (node.type as string) === type;
}
