import { Document } from "../../../core/document.js";
import { loadYaml } from "../formats.js";
import type { LockfileEntry } from "../model.js";
import { splitAtVersion } from "./manifests.js";
import { type Block, blocksOf, lineOfTexts, textsOf } from "../lockfile-data.js";

/** An entry from the registry as pnpm writes it. Any other goes through the YAML parser. */
const PLAIN_ENTRY =
  /^ {2}'?([\w@/.+()~-]+)'?:\n {4}resolution: \{integrity: ([\w+/=-]+)(?:, tarball: (https?:\/\/[\w@/.+~%:-]+))?\}\n/;
const OTHER_SECTION = /^(?:---|(?!packages:)\w+:)/;

export async function readPnpmLock(document: Document): Promise<LockfileEntry[]> {
  const sections = blocksOf({ text: document.text, start: 0 }, /^[^\s#]/gm);
  const isAsWritten = ({ text }: Block) =>
    OTHER_SECTION.test(text) || /^packages:(?: \{\}\s*$|\n+ {2}\S)/.test(text);
  if (sections.length === 0 || !sections.every(isAsWritten))
    return parseEntries(document, document);

  const entries = sections
    .filter(({ text }) => text.startsWith("packages:"))
    .flatMap((section) => blocksOf(section, /^ {2}[^\s#]/gm));
  const plain: LockfileEntry[] = [];
  const others: string[] = [];
  for (const { text, start } of entries) {
    const [, key, hash, tarball] = PLAIN_ENTRY.exec(text) ?? [];
    if (key)
      plain.push(packageOf(key, textsOf(tarball), textsOf(hash), () => document.lineAt(start)));
    else others.push(text);
  }
  if (others.length === 0) return plain;
  return [
    ...plain,
    ...(await parseEntries(new Document(document.path, `packages:\n${others.join("")}`), document)),
  ];
}

async function parseEntries(part: Document, whole: Document): Promise<LockfileEntry[]> {
  return ((await loadYaml(part)).get("packages")?.entries ?? []).map(([key, entry]) => {
    const texts = (...names: string[]) =>
      textsOf(...names.map((name) => entry.get("resolution", name)?.text));
    const addresses = texts("tarball", "repo", "registry");
    return packageOf(key, addresses, texts("integrity"), () =>
      lineOfTexts(whole, `\n  ${key}`, key, ...addresses),
    );
  });
}

/** A key is `name@1.0.0`, in older files `/name@1.0.0(peer)` or `/name/1.0.0_peer`. */
function packageOf(
  key: string,
  addresses: string[],
  hashes: string[],
  findLine: LockfileEntry["findLine"],
): LockfileEntry {
  const [, oldName, oldVersion] = /^\/((?:@[^/]+\/)?[^/@]+)\/(\d[^_]*)/.exec(key) ?? [];
  const [name, rest] = splitAtVersion(key.replace(/^\//, ""));
  const version = oldVersion ?? rest.split("(")[0] ?? "";
  return { name: oldName ?? name, version, addresses, hashes, findLine };
}
