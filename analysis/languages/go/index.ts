import type { Language } from "../language.js";
import { grammar } from "./grammar.js";
import { semantics } from "./semantics.js";

export const go: Language = {
  id: "go",

  extensions: ["go"],
  interpreter: null,
  fileNamings: [
    { kind: "test", pattern: /_test\.go$/ },
    { kind: "generated", pattern: /^zz_generated/ },
  ],

  grammar,
  semantics,
  lower: async (document) => (await import("./lower.js")).lowerGo(document),
  modules: async () => (await import("./modules.js")).modules,
  models: async () => (await import("./models/index.js")).default,
};
