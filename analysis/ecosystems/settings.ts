import { posix } from "node:path";
import { type Document, oncePerDocument } from "../../core/document.js";
import { matchesAny } from "../../core/glob.js";
import { parseJson } from "../config/json.js";
import { parseLines } from "../config/lines.js";
import type { ConfigNode } from "../config/node.js";
import { isRequirementsFile, requirementLines } from "./python/requirements.js";

/** One value in a package manager's settings. */
export interface Setting {
  /** The keys that lead to it, as written, with dots between. */
  key: string;
  /** The same in lower case without `-` and `_`, as one setting has several spellings. */
  name: string;
  value: string;
  line: number;
}

const isSettingsFile = matchesAny([
  "**/{package.json,.npmrc,.yarnrc,.yarnrc.yml,pnpm-workspace.yaml,bunfig.toml}",
  "**/{pyproject.toml,uv.toml,Pipfile,pip.conf,pip.ini,go.env}",
]);

/** In a manifest, the other keys are not the package manager's. */
const SECTIONS: Record<string, RegExp> = {
  "package.json": /^(?:publishConfig|pnpm|trustedDependencies|packageManager)$/,
  "pyproject.toml": /^tool$/,
};
const SHORT_OPTIONS: Record<string, string> = { i: "index-url", f: "find-links" };
const MOST_KEYS = 6;

export function holdsPackageSettings(path: string): boolean {
  return isSettingsFile(path) || isRequirementsFile(path);
}

export const readSettings = oncePerDocument(async (document): Promise<Setting[]> => {
  if (isRequirementsFile(document.path)) return pipOptions(document);
  const name = posix.basename(document.path).toLowerCase();
  const root = await treeOf(document, name);
  if (!root) return plainSettings(document);
  return root.entries
    .filter(([key]) => SECTIONS[name]?.test(key) ?? true)
    .flatMap(([key, node]) => flatten(node, [key]));
});

async function treeOf(document: Document, name: string): Promise<ConfigNode | null> {
  if (name.endsWith(".json")) return parseJson(document);
  if (/\.ya?ml$/.test(name)) return (await import("../config/yaml.js")).parseYaml(document);
  const isToml = name.endsWith(".toml") || name === "pipfile";
  return isToml ? (await import("../config/toml.js")).parseToml(document) : null;
}

export function settingOf(key: string, value: string, line: number): Setting {
  return { key, name: key.toLowerCase().replace(/[-_]/g, ""), value, line };
}

function flatten(node: ConfigNode, keys: string[]): Setting[] {
  if (node.scalar !== undefined)
    return [settingOf(keys.join("."), String(node.scalar ?? ""), node.line)];
  if (keys.length > MOST_KEYS) return [];
  return [
    ...node.items.flatMap((item) => flatten(item, keys)),
    ...node.entries.flatMap(([key, inner]) => flatten(inner, [...keys, key])),
  ];
}

/** `key=value`, or Yarn's `key "value"`. In pip's files an address may continue the value above. */
function plainSettings(document: Document): Setting[] {
  let lastKey = "";
  return parseLines(document).items.flatMap(({ text = "", line }) => {
    if (/^[;[]/.test(text)) return [];
    if (/^https?:/.test(text)) return settingOf(lastKey, text, line);
    const [, key = "", value = ""] = /^["']?([^\s="']*)["']?[\s=]*(.*)/s.exec(text) ?? [];
    lastKey = key.replace(/^--(?:\w+\.)?/, "");
    return settingOf(
      lastKey,
      value
        .replace(/\s[#;].*/s, "")
        .trim()
        .replace(/^["']|["']$/g, ""),
      line,
    );
  });
}

function pipOptions(document: Document): Setting[] {
  return requirementLines(document).flatMap(({ text, line }) =>
    [...text.matchAll(/(?:^|\s)(?:--([a-z-]{1,30})[\s=]{1,9}|-([if])\s{0,9})["']?([^\s"']+)/g)].map(
      ([, long, short = "", value = ""]) =>
        settingOf(long ?? SHORT_OPTIONS[short] ?? "", value, line),
    ),
  );
}
