import { Document } from "../../../core/document.js";
import { PathNames } from "../../../core/file-roles.js";
import { matchesAny } from "../../../core/glob.js";
import { once } from "../../../core/once.js";
import { defineLanguage } from "../language.js";
import { SLASH_COMMENTS } from "../slash-comments.js";
import { embeddings } from "./embedded/index.js";
import { semantics } from "./semantics.js";
import suppressions from "./suppressions.json" with { type: "json" };

const COMMON_NAMES = new PathNames([]);

export const javascript = defineLanguage({
  id: "javascript",

  extensions: ["js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts"],
  interpreter: /\b(node(js)?|bun|deno|tsx|ts-node|zx)\b/,
  embeddings,
  declarationFiles: /\.d\.[cm]?ts$/i,
  indexFiles: /(^|\/)index\.\w+$/i,
  keepsCodeAtRoot: false,
  fileNamings: [
    { kind: "test-tooling", pattern: /^(?:jest|vitest|playwright)\.(?:config|setup)\./ },
  ],

  readsCodingComment: false,
  otherLineEnds: null,
  layout: { hasMeaningfulIndents: false, hasTwoQuotes: true, hasOptionalSemicolons: true },
  comments: {
    ...SLASH_COMMENTS,
    rangesOf: async (document) => (await import("./parse.js")).commentRangesOf(document),
  },
  suppressions,
  tests: {
    mayHoldTests: (path) => COMMON_NAMES.isNamedAs(path, "test"),
    findsByDefault: matchesAny([
      "**/{*.,}{test,spec,test-d,cy,e2e,e2e-spec}.{js,jsx,cjs,mjs,ts,tsx,cts,mts}",
      "**/{__tests__,test}/**",
    ]),
    neverFinds: null,
    settings: {
      keys: /^(jest|vitest\.(.*\.)?test|playwright|mocha)\./,
      expects: matchesAny(["**/*[._-]{test,spec}.*", "**/{__tests__,test}/*"]),
    },
    inline: null,
    failures: /^((assert|expect)\.)?fail$/,
    tolerance: "decimal places",
    framework: async () => (await import("./tests.js")).framework,
  },
  parseSettings: async (document) => (await import("./config.js")).parseJavaScriptConfig(document),
  regex: {
    compilers: /^RegExp$/,
    anchored: null,
    translate: (source, flags) => ({ source, flags: flags?.value ?? "" }),
  },
  signing: {
    calls: [
      [/^(jsonwebtoken|hono\/jwt|cookie-signature)\.(sign|verify|unsign)$/, 1],
      [/^(jwt-simple|jwt)\.(encode|decode)$/, 1, "key"],
      [/^(jose\.jwtVerify|crypto\.createHmac)$/, 1],
      [/^(jose\.SignJWT\(\).*\.sign|cookie-parser)$/, 0],
      [/^(express-session|cookie-session|express-jwt(\.expressjwt)?|next-auth)$/, null, "secret"],
    ],
    clue: /jsonwebtoken|jwt|jose|hmac|cookie|express-session|next-auth/i,
    convertsArgument: /^(from|encode|String|createSecretKey)$/,
    convertsReceiver: null,
  },
  patterns: {
    dialects: [
      { names: ["javascript", "js"], files: null },
      { names: ["typescript", "ts"], files: /\.[cm]?tsx?$/i },
    ],
    spellingsOf(text) {
      const asStatements = text.replace(/ΞΞ(?= +[\wΞ])/g, "ΞΞ;");
      const texts = text.startsWith("{") ? [`(${text})`, text] : [text, asStatements, `(${text})`];
      return texts.map((each) => new Document("pattern.tsx", each));
    },
    shortNameOf: (name) => name,
    hasOpenRecords: true,
  },

  grammar: null,
  semantics,
  lower: async (document) => (await import("./lower/index.js")).lowerJavaScript(document),
  modules: once(async () => (await import("./modules/index.js")).modules),
  models: once(async () => (await import("./models/index.js")).default),
});
