import type { Document } from "../../../core/document.js";
import type { LockfileEntry } from "../model.js";

/** The hash of a module's go.mod has a line of its own, with the version `v1.0.0/go.mod`. */
export function readGoSum(document: Document): LockfileEntry[] {
  return document.lines.flatMap((line, index) => {
    const [name, version, hash] = line.trim().split(/\s+/);
    if (!name || !version || !hash) return [];
    const findLine = () => index + 1;
    return { name, version, addresses: [], hashes: [hash], findLine };
  });
}
