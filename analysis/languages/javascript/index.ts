import type { Language } from "../language.js";

export const javascript: Language = {
  id: "javascript",

  extensions: ["js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts"],
  interpreter: /\b(node(js)?|bun|deno|tsx|ts-node|zx)\b/,

  lower: async (document) => (await import("./lower/index.js")).lowerJavaScript(document),
};
