import { isAlias, isMap, isNode, isScalar, isSeq, Lexer, type Node } from "yaml";
import type { Document } from "../../core/document.js";
import { oncePerDocument } from "../../core/once-per-document.js";
import { refuseIfTooLargeToParse } from "../../core/parse-limits.js";
import { UnreadableError } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import { code } from "../../core/prose.js";
import { parseYamlDocument } from "../../core/yaml-document.js";
import { refuseIfTooDeep } from "../depth.js";
import { isWorkflowOrAction } from "../workflow/files.js";
import { ConfigNode, type Scalar } from "./node.js";

/** How many values aliases may add to a file, so that walking the tree stays cheap. */
const MOST_ALIASED_VALUES = 100_000;

/** YAML with its aliases resolved. Of two equal keys the last counts. */
export const parseYaml = oncePerDocument((document): ConfigNode => {
  if (isWorkflowOrAction(document.path)) refuseIfPlainlyOver(LIMITS.workflowValues, document);
  refuseIfTooLargeToParse(document);
  return refuseIfTooDeep(document, () => {
    const parsed = parseYamlDocument(document.text, { uniqueKeys: false });
    if (!parsed) throw new UnreadableError(document.path, "It is nested too deeply to parse.");
    const { contents, errors } = parsed;
    const [error] = errors;
    if (error) throw invalid(document, error.pos[0], error.message);
    return new Converter(document).convert(contents, contents);
  });
});

/** Splitting YAML into signs is far quicker than parsing it, and each of these stands for a value. */
function refuseIfPlainlyOver(most: number, { path, text }: Document): void {
  if (text.length <= most) return;
  let entries = 0;
  let commas = 0;
  for (const sign of new Lexer().lex(text)) {
    if (sign === "-" || sign === ":") entries++;
    if (sign === ",") commas++;
    if (Math.max(entries, commas) > most)
      throw new UnreadableError(path, `It holds over ${most} values.`);
  }
}

function invalid(document: Document, offset: number, problem: string): UnreadableError {
  return new UnreadableError(
    document.path,
    `It is not valid YAML at line ${document.lineAt(offset)}: ${code(problem)}.`,
  );
}

class Converter {
  readonly #anchors = new Map<string, { node: ConfigNode; values: number }>();
  #values = 0;
  #aliasedValues = 0;

  constructor(private readonly document: Document) {}

  convert(node: unknown, key: unknown): ConfigNode {
    const line = this.document.lineAt(rangeOf(key).start);
    if (!isNode(node)) return new ConfigNode(null, { ...rangeOf(key), line });
    if (isAlias(node)) {
      const target = this.#resolve(node.source, rangeOf(node).start);
      return new ConfigNode(target.content, { ...target.span, line });
    }

    const valuesBefore = this.#values++;
    const converted = new ConfigNode(this.#contentOf(node), { ...rangeOf(node), line });
    if (node.anchor)
      this.#anchors.set(node.anchor, { node: converted, values: this.#values - valuesBefore });
    return converted;
  }

  #contentOf(node: Node): ConfigNode["content"] {
    if (isSeq(node)) return node.items.map((item) => this.convert(item, item));
    if (!isMap(node)) return isScalar(node) ? (node.value as Scalar) : null;
    return new Map(
      node.items.map(({ key, value }) => [
        String(this.convert(key, key).scalar),
        this.convert(value, key),
      ]),
    );
  }

  #resolve(anchor: string, offset: number): ConfigNode {
    const target = this.#anchors.get(anchor);
    if (!target) throw invalid(this.document, offset, `no anchor named ${anchor}`);
    this.#values += target.values;
    this.#aliasedValues += target.values;
    if (this.#aliasedValues > MOST_ALIASED_VALUES) {
      throw new UnreadableError(
        this.document.path,
        `Its aliases expand to over ${MOST_ALIASED_VALUES} values.`,
      );
    }
    return target.node;
  }
}

function rangeOf(node: unknown): { start: number; end: number } {
  const [start = 0, end = start] = (isNode(node) ? node.range : undefined) ?? [];
  return { start, end };
}
