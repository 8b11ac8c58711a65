import { Document } from "../../../core/document.js";
import { matchesAny } from "../../../core/glob.js";
import { once } from "../../../core/once.js";
import { defineLanguage } from "../language.js";
import { parsedComments } from "../parsed-comments.js";
import { grammar } from "./grammar.js";
import { regex } from "./regex.js";
import { semantics } from "./semantics.js";
import suppressions from "./suppressions.json" with { type: "json" };

export const python = defineLanguage({
  id: "python",

  extensions: ["py", "pyw", "pyi"],
  interpreter: /\b(python[\d.]*|pypy[\d.]*|uv run)\b/,
  embeddings: [
    {
      name: "notebooks",
      files: /\.ipynb$/i,
      otherLanguage: /"kernelspec"\s*:\s*\{[^{}]{0,500}"language"\s*:\s*"(?!python)/i,
      unchecked: {
        lacks: ["integrity", "shell"],
        reason:
          "Remit looks for flaws in its Python. It does not read its `!` and `%` commands, or look for unfinished work.",
      },
      extract: async (document) => (await import("./notebooks.js")).codeOfNotebook(document),
    },
  ],
  declarationFiles: /\.pyi$/i,
  indexFiles: /(^|\/)__init__\.py$/i,
  keepsCodeAtRoot: false,
  fileNamings: [
    { kind: "test", pattern: /^test_(?=.*\.py$)/, isAmbiguous: true },
    { kind: "test-support", pattern: /^conftest\.py$/ },
    { kind: "generated", pattern: /[._]pb2(?:_grpc)?\./ },
  ],

  readsCodingComment: true,
  otherLineEnds: /\r/,
  layout: { hasMeaningfulIndents: true, hasTwoQuotes: true, hasOptionalSemicolons: false },
  comments: {
    // In a long string such a line may be shell, which expands `$` and backticks.
    wholeLine: /^\s*#(?!!)[^\r`$]*$/,
    pattern: /"""[^]*?(?:"""|$)|#.*/g,
    rangesOf: parsedComments(grammar),
  },
  suppressions,
  tests: {
    mayHoldTests: matchesAny(["**/{test*,*_test,*_tests}.py"]),
    findsByDefault: matchesAny(["**/{test_*,*_test,tests}.py"]),
    neverFinds: /(^|\/)(\.[^/]*|build|dist|venv)\//,
    settings: { keys: /^pytest\./, expects: matchesAny(["**/{test_*,*_test,test/*}.py"]) },
    inline: null,
    failures: /^((pytest|self)\.)?fail$/,
    tolerance: "decimal places",
    framework: async () => (await import("./tests.js")).framework,
  },
  parseSettings: null,
  regex,
  signing: {
    calls: [
      [/^(jose\.)?jwt\.(encode|decode)$/, 1, "key"],
      [/^hmac\.(new|digest)$/, 0, "key"],
      [/^itsdangerous\.\w*(Serializer|Signer)$/, 0, "secret_key"],
    ],
    clue: /jwt|hmac|itsdangerous/,
    convertsArgument: /^(bytes|str)$/,
    convertsReceiver: /^encode$/,
  },
  patterns: {
    dialects: [{ names: ["python", "python3", "py"], files: null }],
    spellingsOf(text) {
      const asDictionary = text.replace(/([{,]\s*)ΞΞ(?=\s*[,}])/g, "$1**ΞΞ");
      const texts = text.includes("{") ? [asDictionary, text] : [text];
      return texts.map((each) => new Document("pattern", `${each}\n`));
    },
    shortNameOf: (name) => name,
    hasOpenRecords: false,
  },

  grammar,
  semantics,
  lower: async (document) => (await import("./lower/index.js")).lowerPython(document),
  modules: once(async () => (await import("./modules.js")).modules),
  models: once(async () => (await import("./models/index.js")).default),
});
