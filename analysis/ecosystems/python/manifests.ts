import type { Document } from "../../../core/document.js";
import { maySkip } from "../../../core/shortcuts.js";
import { parseIni } from "../../config/ini.js";
import type { ConfigNode } from "../../config/node.js";
import { loadToml } from "../formats.js";
import type { ManifestEntry } from "../model.js";
import { pythonName, readRequirement } from "./requirements.js";
import { grammar } from "../../languages/python/grammar.js";

type Role = ManifestEntry["role"];

/** Lists of requirements, alone or by group. */
const LISTS: [keys: string[], role: Role][] = [
  [["project", "dependencies"], "runtime"],
  [["project", "optional-dependencies"], "runtime"],
  [["dependency-groups"], "development"],
  [["build-system", "requires"], "development"],
  [["tool", "uv", "dev-dependencies"], "development"],
  [["tool", "pdm", "dev-dependencies"], "development"],
  [["tool", "uv", "override-dependencies"], "override"],
  [["tool", "uv", "constraint-dependencies"], "override"],
];

const SETUP_ARGUMENTS = ["install_requires", "extras_require", "setup_requires", "tests_require"];

export async function readPyproject(document: Document): Promise<ManifestEntry[]> {
  const root = await loadToml(document);
  const poetry = root.get("tool", "poetry");
  const groups = poetry?.get("group")?.entries.map(([, group]) => group.get("dependencies")) ?? [];
  const sources = fromTable(root.get("tool", "uv", "sources"), "override");
  const listed = LISTS.flatMap(([keys, role]) => fromLists(root.get(...keys), role));
  return [
    ...withSources(listed, sources),
    ...fromTable(poetry?.get("dependencies"), "runtime").filter(({ name }) => name !== "python"),
    ...[poetry?.get("dev-dependencies"), ...groups].flatMap((table) =>
      fromTable(table, "development"),
    ),
  ];
}

export async function readPipfile(document: Document): Promise<ManifestEntry[]> {
  const root = await loadToml(document);
  return [
    ...fromTable(root.get("packages"), "runtime"),
    ...fromTable(root.get("dev-packages"), "development"),
  ];
}

export function readSetupCfg(document: Document): ManifestEntry[] {
  const root = parseIni(document);
  return [
    ...SETUP_ARGUMENTS.flatMap((key) => fromLists(root.get("options", key), "runtime")),
    ...fromLists(root.get("options.extras_require"), "runtime"),
  ];
}

/** Only lists that are written out in the call. */
export async function readSetupPy(document: Document): Promise<ManifestEntry[]> {
  if (maySkip(!SETUP_ARGUMENTS.some((name) => document.text.includes(name)))) return [];
  const { withSyntaxTree } = await import("../../syntax/tree-sitter/parse.js");
  return withSyntaxTree(document, grammar, (root) =>
    root
      .descendantsOfType("keyword_argument")
      .filter((argument) =>
        SETUP_ARGUMENTS.includes(argument.childForFieldName("name")?.text ?? ""),
      )
      .flatMap((argument) => argument.descendantsOfType("string_content"))
      .filter((text) => text.parent?.parent?.type === "list")
      .flatMap(({ text, startIndex }) =>
        readRequirement(text, "runtime", document.lineAt(startIndex)),
      ),
  );
}

/** uv names a package in one place, and says in another where it comes from. */
function withSources(listed: ManifestEntry[], sources: ManifestEntry[]): ManifestEntry[] {
  const roles = new Map(listed.map(({ name, role }) => [name, role]));
  const moved = sources.filter(({ origin }) => origin !== "registry");
  const movedNames = new Set(moved.map(({ name }) => name));
  return [
    ...listed.filter(({ name }) => !movedNames.has(name)),
    ...moved.map((source) => ({ ...source, role: roles.get(source.name) ?? source.role })),
  ];
}

function fromLists(node: ConfigNode | undefined, role: Role): ManifestEntry[] {
  const items = [
    ...(node?.items ?? []),
    ...(node?.entries.flatMap(([, list]) => list.items) ?? []),
  ];
  return items.flatMap(({ text = "", line }) => readRequirement(text, role, line));
}

/** Poetry, Pipenv and uv give each name a range, a table, or a list of tables. */
function fromTable(table: ConfigNode | undefined, role: Role): ManifestEntry[] {
  return (table?.entries ?? []).flatMap(([name, value]) =>
    (value.items.length > 0 ? value.items : [value]).map((choice) => ({
      name: pythonName(name),
      range: choice.text ?? choice.get("version")?.text ?? "",
      ...placeOf(choice),
      role,
      line: choice.line,
    })),
  );
}

function placeOf(choice: ConfigNode): Pick<ManifestEntry, "origin" | "address"> {
  const first = (...keys: string[]) => keys.map((key) => choice.get(key)?.text).find(Boolean);
  const [git, revision] = [first("git"), first("rev", "ref", "tag", "branch")];
  if (git) return { origin: "git", address: revision ? `${git}#${revision}` : git };
  const url = first("url", "file");
  if (url) return { origin: "url", address: url };
  const path = choice.get("workspace") ? "." : first("path");
  return path ? { origin: "local", address: path } : { origin: "registry", address: null };
}
