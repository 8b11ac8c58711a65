// Node loads every module that is imported, and Node 20 keeps no code cache for them. So the build
// also stores the command's chunks as scripts that load on first use, with V8's bytecode. They are
// read from beside the bundle alone, and only the build writes them.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { openPack, packFileOf, V8_FLAGS } from "./pack.js";

/** These have bytecode too, which fits only until the flags change. */
const NODE_MODULES = ["node:child_process", "node:crypto"];

/** `scripts/compile.ts` wraps each chunk in such a function. */
type Chunk = (
  module: { exports: object },
  load: (specifier: string) => object,
  loadOnUse: (specifier: string) => object,
  onFirstUse: (load: () => object) => object,
  url: string,
  file: string,
  folder: string,
) => void;

/** It ends in a separator. */
export function compiledFolderOf(bundle: URL): string {
  return fileURLToPath(new URL("compiled/", bundle));
}

/** Runs a chunk of the bundle, and those that it comes to use. */
export function runCompiled(bundle: URL, entry: string): void {
  const bundleFolder = fileURLToPath(bundle);
  const folder = compiledFolderOf(bundle);
  const readPacked = openPack(packFileOf(folder));
  const require = createRequire(bundle);
  const chunks = new Map<string, object>();
  const standIns = new Map<string, object>();

  function load(specifier: string): object {
    if (!specifier.startsWith("./")) return require(specifier) as object;
    const name = specifier.slice("./".length);
    const exports = chunks.get(name) ?? run(name);
    chunks.set(name, exports);
    return exports;
  }

  function loadOnUse(specifier: string): object {
    const standIn = standIns.get(specifier) ?? onFirstUse(() => load(specifier));
    standIns.set(specifier, standIn);
    return standIn;
  }

  function run(name: string): object {
    const filename = folder + name;
    const { source, bytecode } = readPacked?.(name) ?? { source: readFileSync(filename) };
    const script = new Script(source.toString(), { filename, cachedData: bytecode });
    const module = { exports: {} };
    const chunk = script.runInThisContext() as Chunk;
    chunk(
      module,
      load,
      loadOnUse,
      onFirstUse,
      bundle.href + name,
      bundleFolder + name,
      bundleFolder,
    );
    return module.exports;
  }

  if (readPacked) {
    for (const name of NODE_MODULES) require(name);
    setFlagsFromString(V8_FLAGS);
  }
  load(entry);
}

/** A proxy is slow, so it is only the prototype, and gives way to the real exports. */
function onFirstUse(load: () => object): object {
  const trap = new Proxy(
    {},
    {
      get(_, name): unknown {
        Object.setPrototypeOf(standIn, load());
        return Reflect.get(standIn, name);
      },
    },
  );
  const standIn = Object.create(trap) as object;
  return standIn;
}
