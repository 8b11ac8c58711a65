import type { Language } from "../language.js";
import { grammar } from "./grammar.js";
import { semantics } from "./semantics.js";

export const python: Language = {
  id: "python",

  extensions: ["py", "pyw"],
  interpreter: /\b(python[\d.]*|pypy[\d.]*|uv run)\b/,

  grammar,
  semantics,
  lower: async (document) => (await import("./lower.js")).lowerPython(document),
  models: async () => (await import("./models/index.js")).default,
};
