// Writes what `cli/start/compiled.ts` reads.
import { type Metafile, transform } from "esbuild";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { checksumOf, compiledFolderOf } from "../cli/start/compiled.js";
import { COMMON_JS_GLOBALS } from "./bundle.js";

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
  await mkdir(folder, { recursive: true });
  await Promise.all(
    [...chunks].map(async (chunk) => {
      const source = await asScript(await readFile(new URL(basename(chunk), bundle), "utf8"));
      const file = new URL(basename(chunk), folder);
      const bytecode = bytecodeOf(source);
      await writeFile(file, source);
      await writeFile(new URL(`${file.href}.v8`), [bytecode, checksumOf(source, bytecode)]);
    }),
  );
}

async function asScript(module: string): Promise<Buffer> {
  const { code } = await transform(module.replace(COMMON_JS_GLOBALS, ""), {
    format: "cjs",
    target: "node20",
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "chunkUrl" },
    minifyWhitespace: true,
  });
  // A library may have a local `require` of its own, which would catch these.
  const body = code.replace(CONVERTED_IMPORT, "requireChunk(");
  return Buffer.from(
    `(function (module, require, chunkUrl, __filename, __dirname) {"use strict";const requireChunk = require;${body}\n})`,
  );
}

/** V8 would compile each function at its first call, and so store none of them. */
function bytecodeOf(source: Buffer): Buffer {
  setFlagsFromString("--no-lazy");
  const script = new Script(source.toString());
  // The cache records the flags, which must be those that the command runs with.
  setFlagsFromString("--lazy");
  return script.createCachedData();
}
