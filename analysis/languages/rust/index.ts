import { Document } from "../../../core/document.js";
import { once } from "../../../core/once.js";
import { defineLanguage } from "../language.js";
import { parsedComments } from "../parsed-comments.js";
import { SLASH_COMMENTS } from "../slash-comments.js";
import { grammar } from "./grammar.js";
import { semantics } from "./semantics.js";
import suppressions from "./suppressions.json" with { type: "json" };

export const rust = defineLanguage({
  id: "rust",

  extensions: ["rs"],
  interpreter: null,
  embeddings: [],
  declarationFiles: null,
  indexFiles: /(^|\/)(mod|lib)\.rs$/i,
  keepsCodeAtRoot: false,
  fileNamings: [{ kind: "test", pattern: /_tests\.rs$/, isAmbiguous: true }],

  readsCodingComment: false,
  otherLineEnds: null,
  layout: { hasMeaningfulIndents: false, hasTwoQuotes: false, hasOptionalSemicolons: false },
  comments: {
    ...SLASH_COMMENTS,
    async rangesOf(document) {
      const ranges = await parsedComments(grammar, ["line_comment", "block_comment"])(document);
      // The node of a `///` comment includes its line end.
      return ranges.map(([start, end]) => [start, document.text[end - 1] === "\n" ? end - 1 : end]);
    },
  },
  suppressions,
  tests: {
    mayHoldTests: () => true,
    findsByDefault: () => true,
    neverFinds: /(^|\/)(examples|benches)\//,
    settings: null,
    inline: {
      clue: /\btest\b/,
      spansIn: async (document) => (await import("./inline-tests.js")).inlineTestsIn(document),
    },
    failures: /^(\w+\.)?(panic|unreachable|bail)!$/,
    tolerance: "distance",
    framework: async () => (await import("./tests.js")).framework,
  },
  parseSettings: null,
  regex: null,
  signing: {
    calls: [
      [/(^|\.)(En|De)codingKey\.from_(base64_)?secret$/, 0],
      [/(^|\.)Hmac\w*\.new_from_slice$/, 0],
      [/(^|\.)hmac\.Key\.new$/, 1],
      [/cookie\.Key\.(derive_)?from$/, 0],
    ],
    clue: /_secret|new_from_slice|Key::/,
    convertsArgument: /^String\.from$/,
    convertsReceiver: /^(as_(bytes|ref|str)|to_(string|owned)|into(_bytes)?)$/,
  },
  patterns: {
    dialects: [{ names: ["rust"], files: null }],
    spellingsOf(text) {
      // `...` among statements needs a semicolon of its own.
      const statements = text.replace(/(?<=(?:^|[;{}])\s*)ΞΞ(?=\s*[\wΞ#])(?!\S)/g, "ΞΞ;");
      return [new Document("pattern", `{\n${statements}\n}\n`)];
    },
    shortNameOf: (name) => name,
    hasOpenRecords: false,
  },

  grammar,
  semantics,
  lower: async (document) => (await import("./lower/index.js")).lowerRust(document),
  modules: once(async () => (await import("./modules.js")).modules),
  models: once(async () => (await import("./models/index.js")).default),
});
