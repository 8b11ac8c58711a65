import type { Document } from "../../../core/document.js";
import { oncePerDocument } from "../../../core/once-per-document.js";
import { UnreadableError } from "../../../core/errors.js";
import type { Constant, Node, NodeOf } from "../../syntax/tree.js";
import { dottedNameOf, entryOf } from "../../syntax/walk.js";
import { refuseIfTooDeep } from "../../depth.js";
import { ConfigNode } from "../../config/node.js";
import { lowerJavaScript } from "./lower/index.js";

/** Constants may refer to each other, so a small file can describe a huge value. */
const MOST_VALUES = 100_000;

/**
 * What a config module exports, read without running it. A call such as `defineConfig(...)` or a
 * function stands for the list of what it is given or returns. A computed value is null.
 */
export const parseJavaScriptConfig = oncePerDocument((document): ConfigNode => {
  const root = lowerJavaScript(document);
  return refuseIfTooDeep(document, () => new Converter(document).convert(root, root));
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
    const { start, end } = node;
    const line = this.document.lineAt(key.start);
    return new ConfigNode(this.#contentOf(node), { start, end, line });
  }

  #contentOf(node: Node): ConfigNode["content"] {
    if (node.kind === "record") return this.#entriesOf(node);
    if (node.kind === "name") return this.#resolve(node.name);
    if (node.kind === "list")
      return node.items.filter((item) => !isHole(item)).map((item) => this.convert(item, item));
    const parts = this.#partsOf(node).map((part) => this.convert(part, part));
    const structures = parts.filter(({ scalar }) => scalar === undefined);
    return structures.length > 0 ? structures : this.#scalarOf(node);
  }

  #scalarOf(node: Node): Constant {
    if (node.kind === "unary") {
      const operand = this.#scalarOf(node.operand);
      return node.operator === "-" && typeof operand === "number" ? -operand : null;
    }
    if (node.kind !== "literal" && node.kind !== "regex") return null;
    const written = this.document.text.slice(node.start, node.end);
    // A written `null` is known, which a computed value is not.
    return node.kind === "regex" || written === "null" ? written : node.value;
  }

  #entriesOf({ entries }: NodeOf<"record">): Map<string, ConfigNode> {
    return new Map(
      entries.flatMap((entry): [string, ConfigNode][] => {
        if (entry.kind === "spread") return this.convert(entry.value, entry).entries;
        if (entry.kind !== "pair") return [];
        const { key, value } = entry;
        const name = key.kind === "name" ? key.name : String(this.#scalarOf(key));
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
    switch (node.kind) {
      case "block":
        return node.body.flatMap((statement) => this.#resultsOf(statement));
      case "function":
        return this.#partsOf(node.body);
      case "call":
        return node.form === "call" ? [node.callee, ...node.args] : [];
      case "spread":
        return [node.value];
      case "unary":
        return node.operator === "await" ? [node.operand] : [];
      case "conditional":
        return [node.then, node.otherwise];
      default:
        return [];
    }
  }

  #resultsOf(statement: Node): Node[] {
    switch (statement.kind) {
      case "export": {
        const { value } = statement;
        if (value.kind !== "record") return this.#resultsOf(value);
        return [entryOf(value, "default") ?? []].flat();
      }
      case "other":
        return statement.children.flatMap((declaration) => this.#resultsOf(declaration));
      case "return":
        return statement.value ? [statement.value] : [];
      case "assign": {
        const { target, value, declares } = statement;
        if (!value) return [];
        if (declares && target.kind === "name") this.#constants.set(target.name, value);
        return dottedNameOf(target) === "module.exports" ? [value] : [];
      }
      default:
        return [];
    }
  }
}

function isHole({ start, end }: Node): boolean {
  return end <= start;
}
