// Writes what `cli/start/compiled.ts` reads.
import { type Metafile, transform } from "esbuild";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { compiledFolderOf } from "../cli/start/compiled.js";
import { type Packed, packFileOf, V8_FLAGS, writePack } from "../cli/start/pack.js";
import { COMMON_JS_GLOBALS } from "./bundle.js";

/** The bundler imports these only to keep the order in which modules run. */
const IMPORT_OF_NOTHING = /import"\.\/chunk-\w+\.js";/g;
/** Of a chunk, or of one of Node's modules. */
const NAMED_IMPORT = /(?<=\bimport_\w+=)require\(/g;
/** Of a CommonJS library that stands in another chunk. */
const LIBRARY_IMPORT =
  /(?<=\bimport_\w+=)\(0,import_\w+\.__toESM\)\(\(0,import_\w+\.require_\w+\)\(\)(?:,1)?\)/g;
const EXPORT_TABLE =
  /var stdin_exports=\{\};__export\d*\(stdin_exports,\{(.*?)\}\);module\.exports=__toCommonJS\d*\(stdin_exports\);/;
const CONVERTED_IMPORT = /(?<=\.then\(\(\)=>__toESM\d*\()require\(/g;

/** Compiles every chunk that the command can load, but for the server's. */
export async function compileCommand(bundle: URL, { outputs }: Metafile): Promise<void> {
  const chunkOf = (entry: string) =>
    Object.keys(outputs).filter((path) => outputs[path]?.entryPoint === entry);
  const server = chunkOf("app/serve.ts");
  const chunks = new Set(chunkOf("cli/main.ts"));
  for (const chunk of chunks) {
    for (const { path, external } of outputs[chunk]?.imports ?? []) {
      if (!external && !server.includes(path)) chunks.add(path);
    }
  }

  const folder = compiledFolderOf(bundle);
  await mkdir(folder);
  setFlagsFromString(V8_FLAGS);
  const compile = async (name: string): Promise<[string, Packed]> => {
    const source = await asScript(await readFile(new URL(name, bundle), "utf8"));
    await writeFile(join(folder, name), source);
    return [name, { source, bytecode: bytecodeOf(source, name) }];
  };
  const compiled = await Promise.all([...chunks].map((chunk) => compile(basename(chunk))));
  writePack(packFileOf(folder), new Map(compiled));
}

async function asScript(module: string): Promise<Buffer> {
  const imports = module.replace(COMMON_JS_GLOBALS, "").replace(IMPORT_OF_NOTHING, "");
  const { code } = await transform(imports, {
    format: "cjs",
    target: "node20",
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "chunkUrl" },
    minifyWhitespace: true,
  });
  const body = code
    // A library may have a local `require` of its own, which would catch these.
    .replace(CONVERTED_IMPORT, "requireChunk(")
    .replace(EXPORT_TABLE, (_, table: string) => `module.exports={${asGetters(table)}};`)
    .replace(NAMED_IMPORT, "requireOnUse(")
    .replace(LIBRARY_IMPORT, "onFirstUse(()=>$&)");
  return Buffer.from(
    `(function (module, require, requireOnUse, onFirstUse, chunkUrl, __filename, __dirname) {"use strict";const requireChunk = require;${body}\n})`,
  );
}

/** The converter's own helpers define each export twice as the chunk loads. */
function asGetters(table: string): string {
  return `__esModule:true,${table.replace(/([^,:]+):\(\)=>([^,]+)/g, "get $1(){return $2}")}`;
}

/** V8 would compile each function at its first call, and so store none of them. */
function bytecodeOf(source: Buffer, filename: string): Buffer {
  setFlagsFromString("--no-lazy");
  const script = new Script(source.toString(), { filename });
  // The cache records the flags, which must be those that the command runs with.
  setFlagsFromString("--lazy");
  return script.createCachedData();
}
