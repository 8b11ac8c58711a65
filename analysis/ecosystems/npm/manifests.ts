import type { ConfigNode } from "../../config/node.js";
import type { ManifestEntry } from "../model.js";

type Role = ManifestEntry["role"];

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

export function dependenciesIn(root: ConfigNode): ManifestEntry[] {
  return SECTIONS.flatMap(([keys, role]) => entriesIn(root.get(...keys), role, ""));
}

/** Overrides nest, with `.` for the parent itself, and so do named catalogs. */
function entriesIn(section: ConfigNode | undefined, role: Role, parent: string): ManifestEntry[] {
  return (section?.entries ?? []).flatMap(([key, value]) => {
    if (value.text === undefined) return entriesIn(value, role, key);
    const selector = key === "." ? parent : key;
    const name = role === "override" ? overriddenName(selector) : selector;
    return [{ role, line: value.line, ...readSpecifier(name, value.text.trim()) }];
  });
}

/** The last package of a selector such as `a>b@1` or `a/@scope/b`. */
function overriddenName(selector: string): string {
  const parts = (selector.split(/>(?=[@a-z])/).at(-1) ?? "").split("/");
  const [name] = splitAtVersion(parts.slice(parts.at(-2)?.startsWith("@") ? -2 : -1).join("/"));
  return name;
}

type Specifier = Pick<ManifestEntry, "name" | "alias" | "range" | "origin" | "address">;

function readSpecifier(name: string, written: string): Specifier {
  if (/^npm:[@a-z]/i.test(written)) {
    const [realName, range] = splitAtVersion(written.slice("npm:".length));
    const alias = realName === name ? undefined : name;
    return { name: realName, alias, range, origin: "registry", address: null };
  }
  const from = (origin: ManifestEntry["origin"], address = written) => ({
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

/** `@scope/name@1.0.0` as its name and the rest. */
export function splitAtVersion(text: string): [name: string, rest: string] {
  const at = text.indexOf("@", 1);
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at + 1)];
}
