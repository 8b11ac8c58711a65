import { matchesAny } from "../../../core/glob.js";
import { once } from "../../../core/once.js";
import { defineLanguage } from "../language.js";
import { parsedComments } from "../parsed-comments.js";
import { grammar } from "./grammar.js";
import { patterns } from "./patterns.js";
import { semantics } from "./semantics.js";
import suppressions from "./suppressions.json" with { type: "json" };

const isNamedAsTest = (path: string) => /(Test|Cest)\.php$/.test(path);
const isAmongTests = matchesAny(["**/{test,tests}/**/*.php"]);

export const php = defineLanguage({
  id: "php",

  extensions: ["php", "phtml"],
  interpreter: /\bphp[\d.]*\b/,
  embeddings: [
    {
      name: "Blade",
      files: /\.blade\.php$/i,
      otherLanguage: null,
      unchecked: {
        lacks: ["integrity"],
        reason:
          "Remit looks for flaws in its PHP blocks and raw output. It does not read its scripts or other directives, follow the data that a controller gives it, or look for unfinished work.",
      },
      extract: async (document) => (await import("./blade.js")).codeOfBlade(document),
    },
  ],
  declarationFiles: null,
  indexFiles: null,
  keepsCodeAtRoot: false,
  fileNamings: [{ kind: "generated", pattern: /^_ide_helper\w*\.php$|^\.phpstorm\.meta\.php$/ }],

  readsCodingComment: false,
  // It ends a `//` comment.
  otherLineEnds: /\r/,
  layout: { hasMeaningfulIndents: false, hasTwoQuotes: true, hasOptionalSemicolons: false },
  comments: {
    // `#[` opens an attribute, and `?>` ends a comment.
    wholeLine: /^\s*(?:\/\/|#(?![[!]))(?!.*\?>)[^\r]*$/,
    pattern: /\/\*[^]*?(?:\*\/|$)|(?<!:)\/\/.*|(?<!\S)#(?!\[).*/g,
    rangesOf: parsedComments(grammar),
  },
  suppressions,
  tests: {
    mayHoldTests: (path) => isNamedAsTest(path) || isAmongTests(path),
    findsByDefault: isNamedAsTest,
    neverFinds: null,
    inline: null,
    settings: { keys: /^phpunit\.testsuites\./, expects: isNamedAsTest },
    failures: /^(this|Assert|test\(\))\.fail$/,
    tolerance: "distance",
    framework: async () => (await import("./tests/index.js")).framework,
  },
  parseSettings: null,
  // PHP gives a match up after a fixed number of steps.
  regex: null,
  signing: {
    calls: [
      [/^hash_hmac$/, 2, "key"],
      [/^Firebase\.JWT\.JWT\.encode$/, 1, "key"],
      [/^Firebase\.JWT\.Key$|\.InMemory\.plainText$/, 0],
    ],
    clue: /hmac|JWT/,
    convertsArgument: null,
    convertsReceiver: null,
  },
  patterns,

  grammar,
  semantics,
  lower: async (document) => (await import("./lower/index.js")).lowerPhp(document),
  modules: once(async () => (await import("./modules.js")).modules),
  models: once(async () => (await import("./models/index.js")).default),
});
