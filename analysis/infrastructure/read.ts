import { Document } from "../../core/document.js";
import { refuseIfTooLargeToParse } from "../../core/parse-limits.js";
import { parseJson } from "../config/json.js";
import { lineNode } from "../config/lines.js";
import { ConfigNode } from "../config/node.js";
import { loadYaml } from "../ecosystems/formats.js";
import { type InfrastructureFormat, infrastructureFormatOf } from "./files.js";
import { DEV_CONTAINER, IMAGE, POLICY, type Resource, SERVICE } from "./resource.js";

type Declared = Omit<Resource, "path">;

const READERS: Record<
  InfrastructureFormat,
  (document: Document) => Declared[] | Promise<Declared[]>
> = {
  terraform: async (document) => (await import("./terraform.js")).readTerraform(document),
  dockerfile: readImage,
  "dev container": (document) => [{ type: DEV_CONTAINER, name: "", settings: parseJson(document) }],
  compose: async (document) =>
    (await parseAll(document))
      .flatMap((root) => root.get("services")?.entries ?? [])
      .map(([name, settings]) => ({ type: SERVICE, name, settings })),
  documents: async (document) => (await parseAll(document)).flatMap(declaredIn),
  template: () => [],
};

export async function readResources(document: Document): Promise<Resource[]> {
  const format = infrastructureFormatOf(document);
  const declared = format ? await READERS[format](document) : [];
  return declared.map((resource) => ({ ...resource, path: document.path }));
}

/** A YAML file may hold several documents. */
async function parseAll(document: Document): Promise<ConfigNode[]> {
  const { path, text } = document;
  if (/\.json$/i.test(path)) return [parseJson(document)];
  refuseIfTooLargeToParse(document);
  const roots: ConfigNode[] = [];
  let offset = 0;
  for (const part of text.split(/^(?=---(?:\s|$))/m)) {
    roots.push((await loadYaml(new Document(path, part))).movedDown(document.lineAt(offset) - 1));
    offset += part.length;
  }
  return roots;
}

function declaredIn(root: ConfigNode): Declared[] {
  const kind = root.get("kind")?.text;
  if (kind === "List") return root.all("items").flatMap(declaredIn);
  if (kind !== undefined)
    return [{ type: kind, name: root.get("metadata", "name")?.text ?? "", settings: root }];
  const stack = root.get("Resources")?.entries;
  if (!stack) return [{ type: POLICY, name: "", settings: root }];
  return stack.map(([name, settings]) => ({
    type: settings.get("Type")?.text ?? "",
    name,
    settings,
  }));
}

/** An image runs as the last `USER` of its last stage, which may build on an earlier one. */
function readImage(document: Document): Declared[] {
  const stages = new Map<string, ConfigNode | undefined>();
  let stage = "";
  for (const [index, text] of document.lines.entries()) {
    const [keyword = "", ...words] = text.trim().toLowerCase().split(/\s+/);
    const [first = "", , alias = ""] = words.filter((word) => !word.startsWith("--"));
    if (keyword === "from") {
      stage = alias;
      stages.set(stage, stages.get(first));
    }
    if (keyword === "user") stages.set(stage, lineNode(first, index + 1, document));
  }
  const user = stages.get(stage);
  return [
    {
      type: IMAGE,
      name: "",
      settings: lineNode(new Map(user ? [["USER", user]] : []), 1, document),
    },
  ];
}
