// The scripts and their bytecode in one file, so that loading a chunk takes one read.
import { openSync, readFileSync, readSync, writeFileSync } from "node:fs";
import { crc32 } from "node:zlib";

export interface Packed {
  source: Buffer;
  bytecode: Buffer;
}

/** V8 checks only the source's length, and would run damaged bytecode. */
type Place = [start: number, sourceBytes: number, bytes: number, checksum: number];

/**
 * V8 would compile a regular expression for its first use and again for its second, which pays only
 * in a long run. Bytecode is taken only under the flags that it was made with.
 */
export const V8_FLAGS = "--no-regexp-tier-up";

/** Bytecode fits one build of V8. */
export function packFileOf(folder: string): string {
  return `${folder}${process.versions.v8}-${process.platform}-${process.arch}.pack`;
}

export function writePack(file: string, chunks: Map<string, Packed>): void {
  const places: Record<string, Place> = {};
  const parts: Buffer[] = [];
  let start = 0;
  for (const [name, { source, bytecode }] of chunks) {
    const part = Buffer.concat([source, bytecode]);
    places[name] = [start, source.length, part.length, crc32(part)];
    parts.push(part);
    start += part.length;
  }
  writeFileSync(file, Buffer.concat(parts));
  writeFileSync(`${file}.json`, JSON.stringify(places));
}

/** Null where no pack suits this Node. Its reader gives null for a damaged chunk. */
export function openPack(file: string): ((name: string) => Packed | null) | null {
  try {
    const places = JSON.parse(readFileSync(`${file}.json`, "utf8")) as Record<string, Place>;
    const pack = openSync(file, "r");
    return (name) => (places[name] ? readChunk(pack, places[name]) : null);
  } catch {
    return null;
  }
}

function readChunk(pack: number, [start, sourceBytes, bytes, checksum]: Place): Packed | null {
  const part = Buffer.allocUnsafeSlow(bytes);
  if (readSync(pack, part, 0, bytes, start) < bytes || crc32(part) !== checksum) return null;
  return { source: part.subarray(0, sourceBytes), bytecode: part.subarray(sourceBytes) };
}
