import type { Language } from "../language.js";
import { grammar } from "./grammar.js";
import { semantics } from "./semantics.js";

export const python: Language = {
  id: "python",

  extensions: ["py", "pyw"],
  interpreter: /\b(python[\d.]*|pypy[\d.]*|uv run)\b/,
  fileNamings: [
    { kind: "test", pattern: /^test_(?=.*\.py$)/, isAmbiguous: true },
    { kind: "test-support", pattern: /^conftest\.py$/ },
    { kind: "generated", pattern: /[._]pb2(?:_grpc)?\./ },
  ],

  grammar,
  semantics,
  lower: async (document) => (await import("./lower.js")).lowerPython(document),
  modules: async () => (await import("./modules.js")).modules,
  models: async () => (await import("./models/index.js")).default,
};
