import type { Document } from "../../../core/document.js";
import type { LockfileEntry } from "../model.js";
import { splitAtVersion } from "./manifests.js";
import { entriesOf, field, itemsOf, jsonData, lineOfTexts, textsOf } from "../lockfile-data.js";

const FOLDER = "node_modules/";
const SECTIONS = ["dependencies", "devDependencies", "optionalDependencies"];

export function readPackageLock(document: Document): LockfileEntry[] {
  const root = jsonData(document);
  const packages = field(root, "packages");
  const entries = packages
    ? entriesOf(packages).filter(([key]) => key.includes(FOLDER))
    : nestedEntries(root);
  const plainNames = namesWithoutAlias(packages);
  return entries
    .filter(([, entry]) => field(entry, "link") !== true)
    .map(([key, entry]) => {
      const [written = ""] = textsOf(field(entry, "version"));
      const alias = written.startsWith("npm:")
        ? splitAtVersion(written.slice("npm:".length))
        : null;
      const installedAs = key.split(FOLDER).at(-1) ?? key;
      const [named = installedAs] = textsOf(alias?.[0], field(entry, "name"));
      const name = named !== installedAs && plainNames.has(installedAs) ? installedAs : named;
      const addresses = textsOf(
        field(entry, "resolved"),
        !alias && written.includes(":") && written,
      );
      return {
        name,
        version: alias?.[1] ?? written,
        addresses,
        hashes: textsOf(field(entry, "integrity")).flatMap((hashes) => hashes.split(" ")),
        findLine: () => lineOfTexts(document, `"${key}": {`, ...addresses),
      };
    });
}

/** An entry may call itself another package only where something asks for it by an alias. */
function namesWithoutAlias(packages: unknown): Set<string> {
  const asked = entriesOf(packages).flatMap(([, entry]) =>
    SECTIONS.flatMap((section) => entriesOf(field(entry, section))),
  );
  const names = new Set(asked.map(([name]) => name));
  for (const [name, range] of asked) if (/[:/]/.test(String(range))) names.delete(name);
  return names;
}

/** The first version of the format nests packages under `dependencies`. */
function nestedEntries(parent: unknown): [string, unknown][] {
  return entriesOf(field(parent, "dependencies")).flatMap((entry) => [
    entry,
    ...nestedEntries(entry[1]),
  ]);
}

/** An entry is `["name@version", "tarball or empty", {…}, "hash"]`, or starts `"name@address"`. */
export function readBunLock(document: Document): LockfileEntry[] {
  return entriesOf(field(jsonData(document), "packages")).map(([key, entry]) => {
    const [id, tarball, , hash] = itemsOf(entry);
    const [name, version] = splitAtVersion(textsOf(id)[0] ?? key);
    return {
      name,
      version,
      addresses: textsOf(tarball, version.includes(":") && version),
      hashes: textsOf(hash),
      findLine: () => lineOfTexts(document, `"${key}": [`),
    };
  });
}
