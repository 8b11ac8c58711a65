// TypeScript ships as one file of 9 MB, of which parsing needs little. This leaves out the rest.
// `parser-only.test.ts` shows that the bundled parser gives what the whole one gives.
import type { Plugin } from "esbuild";
import { readFile } from "node:fs/promises";
import { dirname } from "node:path";
import * as used from "../analysis/languages/javascript/parser.js";

const EXPORTS_END = "module.exports = __toCommonJS(typescript_exports);";
const BODY_END = "// Annotate the CommonJS export names";

/** Statements that fill the editor's tables. While they stand, nothing that they name can be dropped. */
const EDITOR_CALLS = /^(?=(?:registerCodeFix|registerRefactor|__export)\()/gm;
const EDITOR_SECTION = /^\/\/ src\/(?:server|jsTyping|deprecatedCompat)\//;

export const parserOnly: Plugin = {
  name: "parser-only",
  setup(build) {
    build.onLoad({ filter: /typescript[\\/]lib[\\/]typescript\.js$/ }, async ({ path }) => ({
      contents: asModule(await readFile(path, "utf8"), new Set(Object.keys(used))),
      resolveDir: dirname(path),
    }));
  },
};

/** The same code at the top of a module with few exports, so that the bundler can drop what is unused. */
function asModule(source: string, names: Set<string>): string {
  const [table = "", rest = ""] = source.split(EXPORTS_END);
  const [body = "", ending] = rest.split(BODY_END);
  if (ending === undefined) {
    throw new Error("TypeScript's bundle has changed its shape. Adapt scripts/parser-only.ts.");
  }
  const exports = [...table.matchAll(/^ {2}(\w+): \(\) => (\w+)/gm)]
    .filter(([, name = ""]) => names.has(name))
    .map(([, name = "", local = ""]) => `${name}: ${local}`);
  const sections = body.split(/^(?=\/\/ src\/)/m).filter((text) => !EDITOR_SECTION.test(text));
  return `${sections.join("").replace(EDITOR_CALLS, "false && ")}\nexport default { ${exports.join(", ")} };`;
}
