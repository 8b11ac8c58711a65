import type { Program } from "../../syntax/program.js";
import { constantOf } from "../../syntax/resolve.js";
import type { Constant, Node } from "../../syntax/tree.js";
import { lastNameOf, stringOf } from "../../syntax/walk.js";

/** A named value, whether it is a key, a keyword argument or an assignment. */
export interface Setting {
  node: Node;
  name: string;
  value: Node;
  constant: Constant | undefined;
}

export function settingsNamed(program: Program, pattern: RegExp): Setting[] {
  return program.nodes.flatMap((node) => {
    if (node.kind !== "pair" && node.kind !== "keyword" && node.kind !== "assign") return [];
    const { value } = node;
    const name = nameOf(node);
    return name !== null && value && pattern.test(name)
      ? { node, name, value, constant: constantOf(program, value) }
      : [];
  });
}

function nameOf(node: Node): string | null {
  if (node.kind === "pair") return stringOf(node.key);
  if (node.kind === "assign") return lastNameOf(node.target);
  return node.kind === "keyword" ? node.name : null;
}
