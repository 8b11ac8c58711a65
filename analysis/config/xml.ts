import { parseXml as parse, XmlElement, XmlError } from "@rgrove/parse-xml";
import type { Document } from "../../core/document.js";
import { oncePerDocument } from "../../core/once-per-document.js";
import { refuseIfTooLargeToParse } from "../../core/parse-limits.js";
import { groupBy } from "../../core/collections.js";
import { UnreadableError } from "../../core/errors.js";
import { code } from "../../core/prose.js";
import { refuseIfTooDeep } from "../depth.js";
import { ConfigNode } from "./node.js";

/**
 * The content of the root element. An element is a mapping of its attributes and children, in which
 * several children of one name are a list. One that only holds text is that text, and one with
 * attributes too has its text under "". No entity that the file defines is expanded or fetched.
 */
export const parseXml = oncePerDocument((document): ConfigNode => {
  refuseIfTooLargeToParse(document);
  return refuseIfTooDeep(document, () => convert(rootOf(document), document));
});

function rootOf({ path, text }: Document): XmlElement {
  try {
    const { root } = parse(text, { includeOffsets: true, ignoreUndefinedEntities: true });
    return root ?? new XmlElement("");
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    const [problem = ""] = error.message.split(" (line ");
    throw new UnreadableError(path, `It is not valid XML at line ${error.line}: ${code(problem)}.`);
  }
}

function convert(element: XmlElement, document: Document): ConfigNode {
  const span = { start: element.start, end: element.end, line: document.lineAt(element.start) };
  const children = element.children.filter((child) => child instanceof XmlElement);
  const text = children.length > 0 ? "" : element.text.trim();
  const attributes = Object.entries(element.attributes);
  if (children.length === 0 && attributes.length === 0) return new ConfigNode(text, span);

  const entries = new Map(attributes.map(([name, value]) => [name, new ConfigNode(value, span)]));
  if (text !== "") entries.set("", new ConfigNode(text, span));
  for (const [name, [head, ...rest]] of groupBy(children, (child) => child.name)) {
    const first = convert(head, document);
    const all = [first, ...rest.map((child) => convert(child, document))];
    entries.set(name, rest.length === 0 ? first : new ConfigNode(all, first.span));
  }
  return new ConfigNode(entries, span);
}
