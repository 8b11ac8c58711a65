import type { ConfigNode } from "../config/node.js";

/** Something that a file declares: a cloud resource, a Kubernetes object, a service or an image. */
export interface Resource {
  /** As the file writes it, such as `aws_db_instance` or `Deployment`. Otherwise one of the constants below. */
  type: string;
  name: string;
  settings: ConfigNode;
  path: string;
}

export const SERVICE = "service";
export const POLICY = "policy";
export const IMAGE = "image";
export const DEV_CONTAINER = "dev container";

/** One value of a resource, however deep it stands. */
export interface Leaf {
  /** The keys that lead to it, with dots between, each as `plainKey` gives it. */
  key: string;
  /** The last key as written. */
  name: string;
  value: string;
  line: number;
}

/** Deeper than any real setting. The cap keeps keys short. */
const MOST_KEYS = 16;

/** Terraform's `storage_encrypted` is CloudFormation's `StorageEncrypted`. */
const plainKey = (key: string) => key.slice(0, 100).toLowerCase().replaceAll("_", "");

export function leavesOf(node: ConfigNode, keys: string[] = []): Leaf[] {
  if (node.scalar !== undefined) {
    const key = keys.map(plainKey).join(".");
    return [{ key, name: keys.at(-1) ?? "", value: String(node.scalar), line: node.line }];
  }
  if (keys.length === MOST_KEYS) return [];
  return [
    ...node.items.flatMap((item) => leavesOf(item, keys)),
    ...node.entries.flatMap(([key, inner]) => leavesOf(inner, [...keys, key])),
  ];
}

/** A mapping and all those inside it, each with the key that it stands under. */
export function mappingsOf(node: ConfigNode, key = ""): { key: string; node: ConfigNode }[] {
  const inside = [
    ...node.items.flatMap((item) => mappingsOf(item, key)),
    ...node.entries.flatMap(([name, inner]) => mappingsOf(inner, plainKey(name))),
  ];
  return node.entries.length > 0 ? [{ key, node }, ...inside] : inside;
}

/** The values under those keys of a mapping that match. */
export function valuesAt(node: ConfigNode, keys: RegExp): Leaf[] {
  return node.entries.flatMap(([key, inner]) =>
    keys.test(plainKey(key)) ? leavesOf(inner, [key]) : [],
  );
}
