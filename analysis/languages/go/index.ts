import { Document } from "../../../core/document.js";
import { matchesAny } from "../../../core/glob.js";
import { once } from "../../../core/once.js";
import { defineLanguage } from "../language.js";
import { parsedComments } from "../parsed-comments.js";
import { SLASH_COMMENTS } from "../slash-comments.js";
import { grammar } from "./grammar.js";
import { semantics } from "./semantics.js";
import suppressions from "./suppressions.json" with { type: "json" };

export const go = defineLanguage({
  id: "go",

  extensions: ["go"],
  interpreter: null,
  embeddings: [],
  declarationFiles: null,
  indexFiles: null,
  keepsCodeAtRoot: true,
  fileNamings: [
    { kind: "test", pattern: /_test\.go$/ },
    { kind: "generated", pattern: /^zz_generated/ },
  ],

  readsCodingComment: false,
  otherLineEnds: null,
  layout: { hasMeaningfulIndents: false, hasTwoQuotes: false, hasOptionalSemicolons: false },
  comments: {
    ...SLASH_COMMENTS,
    rangesOf: parsedComments(grammar),
  },
  suppressions,
  tests: {
    mayHoldTests: matchesAny(["**/*_test.go"]),
    findsByDefault: () => true,
    neverFinds: /(^|\/)[._]/,
    settings: null,
    inline: null,
    failures: /^(t|tt|tb|b|f|\w+\.T\(\))\.(Error|Fatal|Fail)(f|Now)?$|^fail$/,
    tolerance: "distance",
    framework: async () => (await import("./tests.js")).framework,
  },
  parseSettings: null,
  regex: null,
  signing: {
    calls: [
      [/^crypto\/hmac\.New$/, 1],
      [/(^|\.)SignedString$|\/sessions\.NewCookieStore$/, 0],
    ],
    clue: /hmac|SignedString|Cookie/,
    convertsArgument: /^(\[\]byte|String)$/,
    convertsReceiver: null,
  },
  patterns: {
    dialects: [{ names: ["go", "golang"], files: null }],
    spellingsOf: (text) => [new Document("pattern", `${text}\n`)],
    shortNameOf: (name) => name.replace(/[./]v\d+\b/, "").replace(/^.*\//, ""),
    hasOpenRecords: false,
  },

  grammar,
  semantics,
  lower: async (document) => (await import("./lower/index.js")).lowerGo(document),
  modules: once(async () => (await import("./modules.js")).modules),
  models: once(async () => (await import("./models/index.js")).default),
});
