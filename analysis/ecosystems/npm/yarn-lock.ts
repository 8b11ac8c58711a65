import type { Document } from "../../../core/document.js";
import type { LockfileEntry } from "../model.js";
import { splitAtVersion } from "./manifests.js";
import { blocksOf, textsOf } from "../lockfile-data.js";

/** Yarn 1 writes `key "value"`, and later versions `key: value`. */
const FIELD = /^ {2}"?(version|resolved|resolution|integrity)"?:? +"?([^"\n]*)/gm;

export function readYarnLock(document: Document): LockfileEntry[] {
  return blocksOf({ text: document.text, start: 0 }, /^[^\s#]/gm).map(({ text, start }) => {
    const fields = new Map([...text.matchAll(FIELD)].map(([, key, value = ""]) => [key, value]));
    const [asked, range] = splitAtVersion(/^"?([^",\n]*)/.exec(text)?.[1] ?? "");
    const alias = /^npm:[@a-z]/.test(range) ? range.slice("npm:".length) : asked;
    const [name, reference] = splitAtVersion(fields.get("resolution") ?? alias);
    const archive = new URLSearchParams(reference.split("::")[1]).get("__archiveUrl");
    return {
      name,
      version: fields.get("version") ?? "",
      addresses: textsOf(
        fields.get("resolved"),
        archive,
        /^(?:https?:|git|ssh:)/.test(reference) && fields.has("resolution") && reference,
      ),
      // Later versions hash their own repacking of a package, which changes with Yarn itself.
      hashes: textsOf(fields.get("integrity")).flatMap((hashes) => hashes.split(" ")),
      findLine: () => document.lineAt(start + Math.max(0, text.search(/^ {2}resol/m))),
    };
  });
}
