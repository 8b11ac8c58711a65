import type { Language } from "../language.js";

export const go: Language = {
  id: "go",

  extensions: ["go"],
  interpreter: null,

  lower: async (document) => (await import("./lower.js")).lowerGo(document),
};
