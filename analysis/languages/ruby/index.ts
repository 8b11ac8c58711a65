import { Document } from "../../../core/document.js";
import { matchesAny } from "../../../core/glob.js";
import { once } from "../../../core/once.js";
import { defineLanguage } from "../language.js";
import { parsedComments } from "../parsed-comments.js";
import { grammar } from "./grammar.js";
import { regex } from "./regex.js";
import { semantics } from "./semantics.js";
import suppressions from "./suppressions.json" with { type: "json" };

const isTestFile = matchesAny(["**/{*_spec,*_test,test_*,spec_*}.rb"]);

export const ruby = defineLanguage({
  id: "ruby",

  extensions: ["rb", "rake", "ru", "gemspec", "jbuilder"],
  interpreter: /\bj?ruby[\d.]*\b/,
  embeddings: [
    {
      name: "ERB templates",
      files: /(\.html?(\+\w+)?\.erb|(^|\/)views\/([^/]+\/)*[^/.]+\.erb|\.rhtml)$/i,
      otherLanguage: null,
      unchecked: {
        lacks: ["integrity"],
        reason:
          "Remit looks for flaws in its Ruby. It does not follow values from a controller into it, or look for unfinished work.",
      },
      extract: async (document) => (await import("./erb.js")).codeOfTemplate(document),
    },
  ],
  declarationFiles: null,
  indexFiles: null,
  keepsCodeAtRoot: false,
  fileNamings: [
    { kind: "test-support", pattern: /^(?:spec|rails|test)_helper\.rb$/ },
    { kind: "generated", pattern: /_pb\.rb$/ },
    { kind: "often-generated", pattern: /^schema\.rb$|\.rbi$/ },
  ],

  readsCodingComment: false,
  otherLineEnds: null,
  layout: { hasMeaningfulIndents: false, hasTwoQuotes: true, hasOptionalSemicolons: true },
  comments: {
    // In a string or a heredoc, a line that starts with `#` may still hold code.
    wholeLine: /^\s*#(?![!{])(?!.*#\{)[^\r]*$/,
    pattern: /(?<=^|\n)=begin\b[^]*?(?:\n=end\b|$)|#(?!\{).*/g,
    rangesOf: parsedComments(grammar),
  },
  suppressions,
  tests: {
    mayHoldTests: (path) => isTestFile(path) && !path.endsWith("_helper.rb"),
    findsByDefault: isTestFile,
    neverFinds: null,
    settings: { keys: /^rspec\./, expects: matchesAny(["**/*_spec.rb"]) },
    inline: null,
    failures: /^flunk$/,
    tolerance: "distance",
    framework: async () => (await import("./tests.js")).framework,
  },
  parseSettings: null,
  regex,
  signing: {
    calls: [
      [/^JWT\.(encode|decode)$/, 1],
      [/^OpenSSL\.HMAC\.(hex|base64)?digest$/, 1],
      [/^ActiveSupport\.Message(Verifier|Encryptor)$/, 0],
    ],
    clue: /JWT|HMAC|Message(Verifier|Encryptor)/,
    convertsArgument: null,
    convertsReceiver: /^(b|to_s|encode)$/,
  },
  patterns: {
    dialects: [{ names: ["ruby", "rb"], files: null }],
    spellingsOf(written) {
      // The name of a class must start with a capital, which the lowering takes off again.
      const text = written.replace(/\b(class|module) Ξ/g, "$1 AΞ");
      const asHash = text.replace(/([{,]\s*)ΞΞ(?=\s*[,}])/g, "$1**ΞΞ");
      const texts = /=>|\w: /.test(text) && text.includes("{") ? [asHash, text] : [text];
      return texts.map((each) => new Document("pattern", `${each}\n`));
    },
    shortNameOf: (name) => name,
    hasOpenRecords: false,
  },

  grammar,
  semantics,
  lower: async (document) => (await import("./lower/index.js")).lowerRuby(document),
  modules: once(async () => (await import("./modules.js")).modules),
  models: once(async () => (await import("./models/index.js")).default),
});
