import type { Language } from "../language.js";
import { semantics } from "./semantics.js";

export const javascript: Language = {
  id: "javascript",

  extensions: ["js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts"],
  interpreter: /\b(node(js)?|bun|deno|tsx|ts-node|zx)\b/,
  fileNamings: [
    { kind: "test-tooling", pattern: /^(?:jest|vitest|playwright)\.(?:config|setup)\./ },
  ],

  grammar: null,
  semantics,
  lower: async (document) => (await import("./lower/index.js")).lowerJavaScript(document),
  modules: async () => (await import("./modules/index.js")).modules,
  models: async () => (await import("./models/index.js")).default,
};
