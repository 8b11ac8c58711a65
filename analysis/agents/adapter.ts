import type { Document } from "../../core/document.js";
import type { ConfigNode } from "../config/node.js";
import type { GrantFacts, GrantKind } from "./grants.js";

/** A value that a table's key selected. */
export interface Setting {
  node: ConfigNode;
  /** The keys that lead to it. */
  keys: string[];
}

/** A grant as a reader makes it. Without `node` and `keys` it stands at the setting that was read. */
export type Draft = GrantFacts & Partial<Setting> & { advisories?: string[] };

export type Reader = (setting: Setting) => Draft[];

/** Readers by dotted key. In a key, `*` is any one key or list item. The empty key is the file. */
export type SettingsTable = Record<string, Reader>;

/** How one kind of file becomes grants. */
export interface Adapter {
  agent: string;
  /** From the folder that is configured, in their documented letter case. `*` and `**` are globs. */
  files: string[];
  parse: (document: Document) => ConfigNode;
  settings: SettingsTable;
  /** Whether `"a.b": 1` means the same as `"a": { "b": 1 }`. */
  hasDottedKeys?: boolean;
  /** Whether the file describes one skill, command or subagent. */
  isScoped?: boolean;
  /** Keys, with all below them, that the agent disregards in a project's file. */
  ignored?: string[];
  /** The advisories whose precondition a grant of each kind in this file matches. */
  advisories?: Partial<Record<GrantKind, string[]>>;
}

/** The same table for settings that stand below a key. */
export function under(prefix: string, table: SettingsTable): SettingsTable {
  return Object.fromEntries(Object.entries(table).map(([key, read]) => [`${prefix}.${key}`, read]));
}

/** One reader for several keys. */
export function each(keys: string[], read: Reader): SettingsTable {
  return Object.fromEntries(keys.map((key) => [key, read]));
}

/** Several readers for one key. */
export function all(...readers: Reader[]): Reader {
  return (setting) => readers.flatMap((read) => read(setting));
}

export function citing(advisories: string[], read: Reader): Reader {
  return (setting) => read(setting).map((draft) => ({ ...draft, advisories }));
}

export function select(root: ConfigNode, key: string, hasDottedKeys = false): Setting[] {
  const descend = ({ node, keys }: Setting, wanted: string[]): Setting[] => {
    if (wanted.length === 0) return [{ node, keys }];
    if (wanted[0] === "*" && node.items.length > 0)
      return node.items.flatMap((item) => descend({ node: item, keys }, wanted.slice(1)));
    return node.entries.flatMap(([name, child]) => {
      const parts = hasDottedKeys && wanted[0] !== "*" ? name.split(".") : [name];
      const isMatch = parts.every((part, at) => wanted[at] === part || wanted[at] === "*");
      const next = { node: child, keys: [...keys, name] };
      return isMatch ? descend(next, wanted.slice(parts.length)) : [];
    });
  };
  return descend({ node: root, keys: [] }, key === "" ? [] : key.split("."));
}
