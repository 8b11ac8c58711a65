import type { Document } from "../../../core/document.js";
import { lineNode } from "../../config/lines.js";
import type { ConfigNode } from "../../config/node.js";

/** For a file that has no keys, such as an extension's code. */
export function wholeText(document: Document): ConfigNode {
  return lineNode(document.text, 1, document);
}

/** A scalar as text. Empty for anything else. */
export function textOf(node: ConfigNode | undefined): string {
  return String(node?.scalar ?? "");
}

/** The items of a list, or the value itself where one stands in place of a list. */
export function listed(node: ConfigNode | undefined): ConfigNode[] {
  if (!node || node.scalar === null) return [];
  return Array.isArray(node.content) ? node.items : [node];
}

export function textsOf(node: ConfigNode | undefined): string[] {
  return listed(node).map(textOf);
}

/** The first of several spellings of a key that is there. */
export function firstOf(node: ConfigNode, ...keys: string[]): ConfigNode | undefined {
  return keys.map((key) => node.get(key)).find((found) => found && found.scalar !== null);
}

export function recordOf(node: ConfigNode | undefined): Record<string, string> {
  return Object.fromEntries((node?.entries ?? []).map(([key, value]) => [key, textOf(value)]));
}

export function isSwitchedOff(node: ConfigNode): boolean {
  return node.get("disabled")?.scalar === true || node.get("enabled")?.scalar === false;
}

/** The command line that hands a program exactly these arguments. */
export function commandLineOf(words: readonly string[]): string {
  const quote = (word: string) => `'${word.replaceAll("'", String.raw`'\''`)}'`;
  return words.map((word) => (/^[\w@%+=:,./~${}-]+$/.test(word) ? word : quote(word))).join(" ");
}

/** A command given as a shell line or as a list of words, with any arguments that stand apart. */
export function commandOf(node: ConfigNode | undefined, args?: ConfigNode): string {
  const command = node?.text ?? commandLineOf(textsOf(node).filter(Boolean));
  return `${command} ${commandLineOf(textsOf(args))}`.trim();
}
