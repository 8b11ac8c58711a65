import type { Program } from "../syntax/program.js";
import type { Node } from "../syntax/tree.js";
import { descendantsOf, stringOf } from "../syntax/walk.js";
import { noWords, type Words } from "./model.js";

/** One step of `a.b(c).d`: a name, and its arguments if it is called. */
export interface Link {
  name: string;
  args: Node[] | null;
  node: Node;
}

/** The steps of a chain, first to last. Where it does not start with a name, the first has none. */
export function linksOf(chain: Node): Link[] {
  const links: Link[] = [];
  let args: Node[] | null = null;
  let node = chain;
  for (;;) {
    if (node.kind === "call") {
      // Of `each(table)(title)`, the nearer call is the link's own.
      args = node.args;
      node = node.callee;
    } else if (node.kind === "member" || node.kind === "index") {
      const name = node.kind === "member" ? node.name : (stringOf(node.index) ?? "");
      links.push({ name, args, node });
      args = null;
      node = node.object;
    } else {
      links.push({ name: node.kind === "name" ? node.name : "", args, node });
      return links.reverse();
    }
  }
}

/** Whether a node is a whole chain, and not the start of a longer one. */
export function isWholeChain(program: Program, node: Node): boolean {
  if (node.kind !== "call" && node.kind !== "member") return false;
  const parent = program.parentOf(node);
  if (parent?.kind === "call") return parent.callee !== node;
  return !((parent?.kind === "member" || parent?.kind === "index") && parent.object === node);
}

/** Code without what a formatter may change. */
export function plainCode(program: Program, node: Node): string {
  return program
    .textOf(node)
    .replace(/\bawait\b|[\s;]+|[?!](?=\.)/g, "")
    .replace(/['`]/g, '"')
    .replace(/,(?=[)\]}])/g, "");
}

export function addWord({ names, literals }: Words, node: Node): void {
  if (node.kind === "name" || node.kind === "member" || node.kind === "keyword")
    names.add(node.name);
  if (node.kind === "regex") literals.add(node.pattern);
  if (node.kind !== "literal") return;
  if (typeof node.value === "string" || typeof node.value === "number")
    literals.add(String(node.value));
}

export function wordsOf(...roots: Node[]): Words {
  const words = noWords();
  for (const node of roots.flatMap((root) => descendantsOf(root))) addWord(words, node);
  return words;
}
