import { once } from "../../../core/once.js";
import { defineLanguage } from "../language.js";
import { parsedComments } from "../parsed-comments.js";
import { SLASH_COMMENTS } from "../slash-comments.js";
import { grammar } from "./grammar.js";
import { patterns } from "./patterns.js";
import { regex } from "./regex.js";
import { semantics } from "./semantics.js";
import suppressions from "./suppressions.json" with { type: "json" };

/** A runner finds tests by their attributes, so this is any file of a test project. */
const TEST_PLACE = /(?:^|[/._-])(?:[Tt]ests?|[Ss]pecs?)[/.]|(?:Tests?|Specs?|Facts)[/.]/;

export const csharp = defineLanguage({
  id: "csharp",

  extensions: ["cs"],
  interpreter: null,
  embeddings: [
    {
      name: "Razor",
      files: /\.(cshtml|razor)$/i,
      otherLanguage: null,
      unchecked: {
        lacks: ["code", "integrity"],
        reason:
          "Remit looks for input that it names and prints as raw HTML. It does not read the rest of its code.",
      },
      extract: async (document) => (await import("./razor.js")).codeOfRazor(document),
    },
  ],
  declarationFiles: null,
  indexFiles: /(^|\/)(GlobalUsings|Usings|AssemblyInfo)\.cs$/,
  keepsCodeAtRoot: true,
  fileNamings: [
    { kind: "test", pattern: /tests\.cs$/, isAmbiguous: true },
    { kind: "generated", pattern: /\.(?:g|g\.i|designer)\.cs$|modelsnapshot\.cs$/ },
    { kind: "snapshot", pattern: /\.verified\.\w+$/ },
  ],

  readsCodingComment: false,
  otherLineEnds: /[\r\u0085\u2028\u2029]/,
  layout: { hasMeaningfulIndents: false, hasTwoQuotes: false, hasOptionalSemicolons: false },
  comments: {
    ...SLASH_COMMENTS,
    rangesOf: parsedComments(grammar),
  },
  suppressions,
  tests: {
    mayHoldTests: (path) => TEST_PLACE.test(path),
    findsByDefault: () => true,
    neverFinds: /(^|\/)(bin|obj|\.[^/]*)\//,
    settings: {
      keys: /^(msbuild\.Compile|solution)\./,
      expects: (path) => /(Tests?|Specs?|Facts)\.cs$/.test(path),
    },
    inline: null,
    failures: /^(Classic)?Assert\.Fail$|^Fail\.Test$/,
    tolerance: "decimal places",
    framework: async () => (await import("./tests/index.js")).framework,
  },
  parseSettings: null,
  regex,
  signing: {
    calls: [[/(^|\.)(SymmetricSecurityKey|HMAC(SHA\d+|MD5)(\.HashData)?)$/, 0]],
    clue: /SymmetricSecurityKey|HMAC/,
    convertsArgument: /(^|\.)(GetBytes|FromBase64String|FromHexString)$/,
    convertsReceiver: /^To(Array|String)$/,
  },
  patterns,

  grammar,
  semantics,
  lower: async (document) => (await import("./lower/index.js")).lowerCSharp(document),
  modules: once(async () => (await import("./modules.js")).modules),
  models: once(async () => (await import("./models/index.js")).default),
});
