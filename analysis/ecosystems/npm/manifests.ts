import type { Document } from "../../../core/document.js";
import { parseJson } from "../../config/json.js";
import type { ConfigNode } from "../../config/node.js";
import { type Dependency, splitAtVersion } from "../model.js";

type Role = Dependency["role"];

const SECTIONS: [keys: string[], role: Role][] = [
  [["dependencies"], "runtime"],
  [["optionalDependencies"], "runtime"],
  [["peerDependencies"], "runtime"],
  [["devDependencies"], "development"],
  [["resolutions"], "override"],
  [["overrides"], "override"],
  [["pnpm", "overrides"], "override"],
  [["catalog"], "runtime"],
  [["catalogs"], "runtime"],
  [["workspaces", "catalog"], "runtime"],
  [["workspaces", "catalogs"], "runtime"],
  [["configDependencies"], "development"],
];

export function readPackageJson(document: Document): Dependency[] {
  return dependenciesIn(parseJson(document));
}

export async function readPnpmWorkspace(document: Document): Promise<Dependency[]> {
  const { parseYaml } = await import("../../config/yaml.js");
  return dependenciesIn(parseYaml(document));
}

function dependenciesIn(root: ConfigNode): Dependency[] {
  return SECTIONS.flatMap(([keys, role]) => entriesIn(root.get(...keys), role, ""));
}

/** Overrides nest, with `.` for the parent itself, and so do named catalogs. */
function entriesIn(section: ConfigNode | undefined, role: Role, parent: string): Dependency[] {
  return (section?.entries ?? []).flatMap(([key, value]) => {
    if (value.text === undefined) return entriesIn(value, role, key);
    const selector = key === "." ? parent : key;
    const name = role === "override" ? overriddenName(selector) : selector;
    return [
      { ecosystem: "npm", role, line: value.line, ...readSpecifier(name, value.text.trim()) },
    ];
  });
}

/** The last package of a selector such as `a>b@1` or `a/@scope/b`. */
function overriddenName(selector: string): string {
  const parts = (selector.split(/>(?=[@a-z])/).at(-1) ?? "").split("/");
  const [name] = splitAtVersion(parts.slice(parts.at(-2)?.startsWith("@") ? -2 : -1).join("/"));
  return name;
}

type Specifier = Pick<Dependency, "name" | "alias" | "range" | "origin" | "address">;

function readSpecifier(name: string, written: string): Specifier {
  if (/^npm:[@a-z]/i.test(written)) {
    const [realName, range] = splitAtVersion(written.slice("npm:".length));
    const alias = realName === name ? undefined : name;
    return { name: realName, alias, range, origin: "registry", address: null };
  }
  const from = (origin: Dependency["origin"], address = written) => ({
    name,
    range: "",
    origin,
    address,
  });
  if (/^(?:workspace:|file:|link:|portal:|patch:|\.{0,2}\/|~\/)/.test(written))
    return from("local");
  if (/^(?:git[+:@]|ssh:|github:|gitlab:|bitbucket:|gist:)/i.test(written)) return from("git");
  if (/^https?:/i.test(written)) return from(/\.git(?:#|$)/.test(written) ? "git" : "url");
  if (/^[\w.-]+\/[\w.-]+(?:#|$)/.test(written)) return from("git", `github:${written}`);
  return { name, range: written.replace(/^npm:/, ""), origin: "registry", address: null };
}
