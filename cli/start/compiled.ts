// Node 20 keeps no code cache for modules, so the build also stores the command's chunks as scripts
// with V8's bytecode. They are read from beside the bundle alone, and only the build writes them.
import { createRequire } from "node:module";

// Importing one of Node's modules loads all of its lazy parts, which `require` does not.
const require = createRequire(import.meta.url);
const { existsSync, readFileSync } = require("node:fs") as typeof import("node:fs");
const { fileURLToPath } = require("node:url") as typeof import("node:url");
const { Script } = require("node:vm") as typeof import("node:vm");
const { crc32 } = require("node:zlib") as typeof import("node:zlib");

const CHECKSUM_BYTES = 4;

type Chunk = (
  module: { exports: unknown },
  load: (name: string) => unknown,
  url: string,
  file: string,
  folder: string,
) => void;

/** Bytecode fits one build of V8. */
export function compiledFolderOf(bundle: URL): URL {
  return new URL(`compiled/${process.versions.v8}-${process.platform}-${process.arch}/`, bundle);
}

/** V8 itself checks only the source's length, and would run stale or damaged bytecode. */
export function checksumOf(source: Buffer, bytecode: Buffer): Buffer {
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32BE(crc32(bytecode, crc32(source)));
  return checksum;
}

/** Runs a chunk of the bundle. False if the build compiled nothing for this Node. */
export function runCompiled(bundle: URL, entry: string): boolean {
  const folder = compiledFolderOf(bundle);
  if (!existsSync(new URL(entry, folder))) return false;

  const modules = new Map<string, { exports: unknown }>();
  const load = (name: string): unknown => {
    if (!name.startsWith("./")) return require(name);
    let module = modules.get(name);
    if (!module) {
      module = { exports: {} };
      const chunk = scriptAt(new URL(name, folder)).runInThisContext() as Chunk;
      const url = new URL(name, bundle);
      chunk(module, load, url.href, fileURLToPath(url), fileURLToPath(bundle));
      modules.set(name, module);
    }
    return module.exports;
  };
  load(entry);
  return true;
}

function scriptAt(file: URL): InstanceType<typeof Script> {
  const source = readFileSync(file);
  return new Script(source.toString(), {
    filename: file.href,
    cachedData: bytecodeOf(file, source),
  });
}

function bytecodeOf(file: URL, source: Buffer): Buffer | undefined {
  const cache = new URL(`${file.href}.v8`);
  if (!existsSync(cache)) return undefined;
  const stored = readFileSync(cache);
  const bytecode = stored.subarray(0, -CHECKSUM_BYTES);
  return checksumOf(source, bytecode).equals(stored.subarray(-CHECKSUM_BYTES))
    ? bytecode
    : undefined;
}
