import type { Document } from "../../../core/document.js";
import { lineNode } from "../../config/lines.js";
import type { ConfigNode } from "../../config/node.js";
import { flagBuildCommands, shellTextOf } from "../build-commands.js";
import { loadToml } from "../formats.js";
import type { LockfileEntry, ManifestEntry } from "../model.js";
import { type Setting, settingOf } from "../setting-formats.js";
import { readStatements, type Statement } from "./gradle-script.js";

export const GRADLE_SCRIPTS = ["*.gradle{,.kts}"];

const COORDINATES = /^([\w.-]+:[\w.-]+)(?::([^:@]*)(?:[:@].*)?)?$/;

function entryOf(coordinates: string, role: ManifestEntry["role"], line: number): ManifestEntry[] {
  const [, name, range = ""] = COORDINATES.exec(coordinates) ?? [];
  return name ? [{ name, range, origin: "registry", address: null, role, line }] : [];
}

export function readGradleDependencies(document: Document): ManifestEntry[] {
  return readStatements(document).flatMap(({ keys, values, line }) => {
    const [block, configuration = ""] = keys.slice(-2);
    if (block !== "dependencies") return [];
    const role = /^(?:test|classpath)|Test/.test(configuration) ? "development" : "runtime";
    // `group: "a", name: "b", version: "1"` is another way to write "a:b:1".
    const texts = values.map(({ text }) => text);
    const written = values[0]?.label === "group" ? [texts.join(":")] : texts;
    return written.flatMap((coordinates) => entryOf(coordinates, role, line));
  });
}

export async function readVersionCatalog(document: Document): Promise<ManifestEntry[]> {
  const root = await loadToml(document);
  return (root.get("libraries")?.entries ?? []).flatMap(([, library]) => {
    const textAt = (...keys: string[]) => library.get(...keys)?.text;
    const module = textAt("module") ?? `${textAt("group") ?? ""}:${textAt("name") ?? ""}`;
    const version = textAt("version") ?? root.get("versions", textAt("version", "ref") ?? "")?.text;
    return entryOf(library.text ?? `${module}:${version ?? ""}`, "indirect", library.line);
  });
}

export function readGradleLock({ lines }: Document): LockfileEntry[] {
  return lines.flatMap((text, index) => {
    const [, name, version = ""] = COORDINATES.exec(text.split("=", 1)[0] ?? "") ?? [];
    return name ? [{ name, version, addresses: [], hashes: [], findLine: () => index + 1 }] : [];
  });
}

/** `maven("https://…")` is short for `maven { url = … }`, and `apply from:` names its argument. */
function keyOf({ keys, values: [first] }: Statement): string {
  const last = keys.at(-1);
  if (last === "maven") return [...keys, "url"].join(".");
  return (last === "apply" ? [last, first?.label] : keys).join(".");
}

export function readGradleSettings(document: Document): Setting[] {
  return readStatements(document).flatMap((statement) =>
    statement.values.map(({ text }) => settingOf(keyOf(statement), text, statement.line)),
  );
}

export function parseGradleScript(document: Document): ConfigNode {
  const statements = readStatements(document).map(({ keys, values, line }) => {
    const items = values.map(({ text }) => lineNode(text, line, document));
    return keys.reduceRight(
      (inner, key) => lineNode(new Map([[key, inner]]), line, document),
      lineNode(items, line, document),
    );
  });
  return lineNode(statements, 1, document);
}

export function findGradleCommands(document: Document) {
  const commands = readStatements(document)
    .filter(({ keys }) => keys.at(-1) === "commandLine")
    .map(({ values, line }) => ({ text: shellTextOf(values.map(({ text }) => text)), line }));
  return flagBuildCommands(
    commands,
    document,
    "with its task, or else as soon as the project is opened",
  );
}
