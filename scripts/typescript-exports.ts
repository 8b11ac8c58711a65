import type { Plugin } from "esbuild";
import { readFile } from "node:fs/promises";

const AS_ES_MODULE =
  "module.exports = { ...module.exports, default: module.exports, __esModule: true };";

/**
 * Marks TypeScript as an ES module. Otherwise each of typescript-eslint's modules makes its own
 * copy of TypeScript's 2,000 exports as it loads.
 */
export const typescriptExports: Plugin = {
  name: "typescript-exports",
  setup(build) {
    build.onLoad({ filter: /typescript.lib.typescript\.js$/ }, async ({ path }) => ({
      contents: `${await readFile(path, "utf8")}\n${AS_ES_MODULE}`,
    }));
  },
};
