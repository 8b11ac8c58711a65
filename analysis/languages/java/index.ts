import { matchesAny } from "../../../core/glob.js";
import { once } from "../../../core/once.js";
import { defineLanguage } from "../language.js";
import { parsedComments } from "../parsed-comments.js";
import { SLASH_COMMENTS } from "../slash-comments.js";
import { grammar } from "./grammar.js";
import { patterns } from "./patterns.js";
import { regex } from "./regex.js";
import { semantics } from "./semantics.js";
import suppressions from "./suppressions.json" with { type: "json" };

/** The names that Surefire and Failsafe run. Gradle runs a test class of any name. */
const TEST_CLASS = /(?:^|\/)(?:(?:Test|IT)[A-Z\d]\w*|\w*(?:Tests?|TestCase|IT|ITCase))\.java$/;
/** The source sets that hold tests, such as `src/test` and `src/integrationTest`. */
const inTestFolder = matchesAny(["**/{test,tests,src/it,src/*Test}/**/*.java"]);
const isTestClass = (path: string) => TEST_CLASS.test(path) && !/(^|\/)src\/main\//.test(path);

export const java = defineLanguage({
  id: "java",

  extensions: ["java"],
  interpreter: null,
  embeddings: [],
  declarationFiles: /(^|\/)(package|module)-info\.java$/,
  indexFiles: null,
  keepsCodeAtRoot: false,
  fileNamings: [],

  readsCodingComment: false,
  // The compiler decodes an escaped line end even in a comment.
  otherLineEnds: /\r|(?<!\\)\\u+000[adAD]/,
  layout: { hasMeaningfulIndents: false, hasTwoQuotes: false, hasOptionalSemicolons: false },
  comments: {
    ...SLASH_COMMENTS,
    rangesOf: parsedComments(grammar, ["line_comment", "block_comment"]),
  },
  suppressions,
  tests: {
    inline: null,
    mayHoldTests: (path) => inTestFolder(path) || isTestClass(path),
    findsByDefault: (path) => isTestClass(path) || /Spec\.java$/.test(path),
    neverFinds: /(^|\/)src\/(main|test\/resources)\//,
    settings: { keys: /^maven\.maven-(surefire|failsafe)-plugin\./, expects: isTestClass },
    failures: /^((Assert|Assertions|Fail)\.)?fail(BecauseExceptionWasNotThrown)?$/,
    tolerance: "distance",
    framework: async () => (await import("./tests/index.js")).framework,
  },
  parseSettings: null,
  regex,
  signing: {
    calls: [
      [/\bSecretKeySpec$|\bAlgorithm\.HMAC\d+$|\bKeys\.hmacShaKeyFor$|\bMAC(Signer|Verifier)$/, 0],
      [/(^|\.)setSigningKey$/, 0],
      [/(^|\.)signWith$/, 1],
    ],
    clue: /SecretKeySpec|HMAC\d|hmacSha|MAC(Signer|Verifier)|setSigningKey|signWith/,
    convertsArgument: null,
    convertsReceiver: /^getBytes$/,
  },
  patterns,

  grammar,
  semantics,
  lower: async (document) => (await import("./lower/index.js")).lowerJava(document),
  modules: once(async () => (await import("./modules.js")).modules),
  models: once(async () => (await import("./models/index.js")).default),
});
