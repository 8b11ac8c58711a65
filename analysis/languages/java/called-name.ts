import type { Node } from "../../syntax/tree.js";
import { lastNameOf } from "../../syntax/walk.js";

/** The last name of a call or an annotation, or "". */
export function calledNameOf(node?: Node): string {
  return (node?.kind === "call" && lastNameOf(node.callee)) || "";
}
