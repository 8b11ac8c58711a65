import type { Language } from "../language.js";
import { semantics } from "./semantics.js";

export const go: Language = {
  id: "go",

  extensions: ["go"],
  interpreter: null,

  semantics,
  lower: async (document) => (await import("./lower.js")).lowerGo(document),
};
