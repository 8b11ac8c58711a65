import { makeNode } from "../../../syntax/tree.js";
import type { Lowerers } from "./index.js";

export const MARKUP: Lowerers = {
  JSXElement: ({ openingElement, children }, span, lowering) =>
    makeNode("element", span, {
      name: lowering.textOf(openingElement.name),
      attributes: lowering.all(openingElement.attributes),
      children: lowering.all(children),
    }),
  JSXFragment: ({ children }, span, lowering) =>
    makeNode("element", span, { name: "", attributes: [], children: lowering.all(children) }),
  JSXAttribute: ({ name, value }, span, lowering) =>
    makeNode("keyword", span, {
      name: lowering.textOf(name),
      value: lowering.optional(value) ?? makeNode("literal", span, { value: true }),
    }),
  JSXText: ({ value }, span) => makeNode("literal", span, { value }),
};
