import { build, type Metafile } from "esbuild";
import { copyFile, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { hclGrammar } from "../analysis/infrastructure/hcl-grammar.js";
import { LANGUAGES } from "../analysis/languages/index.js";
import { RUNTIME_FILE } from "../analysis/syntax/tree-sitter/grammars.js";
import { chunkGroups, GROUP_ENTRY_POINTS, GROUPS_FOLDER } from "./chunk-groups.js";
import { loadedModels } from "./loaded-models.js";
import { typescriptExports } from "./typescript-exports.js";

export const PROJECT_ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Bundled CommonJS libraries expect these. */
export const COMMON_JS_GLOBALS = [
  'import { createRequire as createBundleRequire } from "node:module";',
  'import { fileURLToPath as bundleUrlToPath } from "node:url";',
  "const require = createBundleRequire(import.meta.url);",
  "const __filename = bundleUrlToPath(import.meta.url);",
  'const __dirname = bundleUrlToPath(new URL(".", import.meta.url));',
].join("\n");

/** The server's own libraries, which load files or native code from their folders. */
const SERVER_PACKAGES = ["probot", "libsql", "pg", "pg-boss", "pino", "piscina", "prom-client"];

/** Splits at each dynamic import, so that a run loads only the parsers that it needs. */
export async function bundle(
  entryPoints: Record<string, string>,
  outdir: string,
): Promise<Metafile> {
  await rm(outdir, { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: PROJECT_ROOT,
    entryPoints: { ...entryPoints, ...GROUP_ENTRY_POINTS },
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    mainFields: ["module", "main"],
    external: SERVER_PACKAGES,
    banner: { js: COMMON_JS_GLOBALS },
    minifySyntax: true,
    minifyWhitespace: true,
    plugins: [loadedModels, typescriptExports, chunkGroups],
    metafile: true,
    logLevel: "warning",
  });
  await rm(join(outdir, GROUPS_FOLDER), { recursive: true });
  const grammarFiles = LANGUAGES.flatMap(({ grammar }) => grammar?.file ?? []);
  for (const file of [RUNTIME_FILE, hclGrammar.file, ...grammarFiles]) {
    await copyFile(fileURLToPath(import.meta.resolve(file)), join(outdir, basename(file)));
  }
  return metafile;
}

export async function bundleAction(outdir = join(PROJECT_ROOT, "action", "bundle")): Promise<void> {
  await bundle({ index: "action/main.ts" }, outdir);
}
