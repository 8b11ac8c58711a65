import { select } from "../../analysis/agents/adapter.js";
import type { ConfigNode } from "../../analysis/config/node.js";
import { Document } from "../../core/document.js";
import { code } from "../../core/prose.js";

/** A setting that a file should have. Whatever the file already says under its keys stands. */
export interface Wish {
  keys: string[];
  /** A list's items join those that are there. */
  value: unknown;
  /** Another setting, as `key` or `key=value`, with which this one would conflict. */
  unless?: string;
  /** Text that shows an item to be in the list already, in whatever form. */
  mark?: string;
}

export interface Merged {
  text: string;
  /** Choices of the file's own that differ from the wishes, as sentences. */
  kept: string[];
}

/** A byte order mark and carriage returns become spaces, so that offsets are those of the saved text. */
export function documentOf(path: string, text: string): Document {
  return new Document(path, text.replace(/^\uFEFF|\r(?=\n)/g, " "));
}

export function lineEndingOf(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}

export function lookUp(root: ConfigNode, keys: string[], hasDottedKeys = false) {
  return select(root, keys.join("."), hasDottedKeys).at(-1)?.node;
}

/** Why a wish is not granted, if the file has made its own choice. */
export function choiceAgainst(wish: Wish, root: ConfigNode, hasDottedKeys = false): string | null {
  const name = code(wish.keys.join("."));
  const present = lookUp(root, wish.keys, hasDottedKeys);
  if (present) {
    const isAsWished = Array.isArray(wish.value)
      ? Array.isArray(present.content)
      : present.content instanceof Map || present.scalar === wish.value;
    return isAsWished
      ? null
      : `${name} is kept as it is. The baseline has ${code(JSON.stringify(wish.value))}.`;
  }
  const [key, value] = wish.unless?.split("=") ?? [];
  const rival = key === undefined ? undefined : lookUp(root, [key]);
  const conflicts = rival && (value === undefined || rival.text === value);
  return conflicts ? `${name} is left out: it would conflict with ${code(key ?? "")}.` : null;
}

export function hasNoPlace({ keys }: Wish): string {
  return `${code(keys.join("."))} is left out: the key above it cannot take another entry as it is written.`;
}

export function splice(text: string, offset: number, addition: string): string {
  return text.slice(0, offset) + addition + text.slice(offset);
}
