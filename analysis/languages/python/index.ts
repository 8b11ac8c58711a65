import type { Language } from "../language.js";
import { semantics } from "./semantics.js";

export const python: Language = {
  id: "python",

  extensions: ["py", "pyw"],
  interpreter: /\b(python[\d.]*|pypy[\d.]*|uv run)\b/,

  semantics,
  lower: async (document) => (await import("./lower.js")).lowerPython(document),
};
