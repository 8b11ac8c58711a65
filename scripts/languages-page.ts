// The table of which analysis covers which language. Each cell is worked out from what the language
// supplies, so the page cannot promise more than that.
import { SINK_KINDS } from "../analysis/code/security/sinks/kinds.js";
import type { Weakness } from "../analysis/code/security/weaknesses.js";
import { LANGUAGES } from "../analysis/languages/index.js";
import type { Language } from "../analysis/languages/language.js";
import { loadModels } from "../analysis/models/load.js";
import type { Models } from "../analysis/models/schema.js";
import type { RuleId } from "../core/rule.js";
import { table } from "./markdown-table.js";

const [YES, COMMON_ONLY, NO] = ["yes", "common", "–"];
/** That folder has no model files of its own. */
const COMMON = loadModels(new URL("../analysis/models/", import.meta.url));

type Cell = (language: Language, models: Models) => string;
type KindOf<Section extends "settings" | "patterns" | "routes"> = Models[Section][number]["kind"];

const has =
  (supplies: (language: Language) => unknown): Cell =>
  (language) =>
    supplies(language) ? YES : NO;

/** A language's models end with the common ones, so it has rows of its own if it has more. */
const modelled =
  (rowsIn: (models: Models) => readonly unknown[]): Cell =>
  (_, models) => {
    const common = rowsIn(COMMON).length;
    if (rowsIn(models).length > common) return YES;
    return common > 0 ? COMMON_ONLY : NO;
  };

const sinks = (...weaknesses: Weakness[]) =>
  modelled((models) =>
    models.sinks.filter(({ kind }) => {
      const sink = SINK_KINDS[kind];
      return weaknesses.includes(sink.weakness) && !("isSafeForm" in sink);
    }),
  );
const settings = (...kinds: KindOf<"settings">[]) =>
  modelled((models) => models.settings.filter(({ kind }) => kinds.includes(kind)));
const patterns = (...kinds: KindOf<"patterns">[]) =>
  modelled((models) => models.patterns.filter(({ kind }) => kinds.includes(kind)));
const routes = (wanted: KindOf<"routes">) =>
  modelled((models) => models.routes.filter(({ kind }) => kind === wanted));
const sources = (wanted: Models["sources"][number]["kind"]) =>
  modelled((models) => [...models.sources, ...models.routes].filter(({ kind }) => kind === wanted));

const listed = (words: readonly string[]) => words.join(", ") || NO;
const link = (text: string, rule: RuleId) => `[${text}](../../rules/${rule}.md)`;

const ROWS: [analysis: string, cell: Cell][] = [
  ["Files", ({ extensions }) => listed(extensions.map((each) => `\`.${each}\``))],
  ["Code inside other files", ({ embeddings }) => listed(embeddings.map(({ name }) => name))],
  ["Skipped, deleted, weakened and hollow tests", modelled(({ matchers }) => matchers)],
  ["Tests inside working files", has(({ tests }) => tests.inline)],
  ["Test files that a runner's settings leave out", has(({ tests }) => tests.settings)],
  [link("Suppressions", "integrity/suppression-added"), has(({ suppressions }) => suppressions)],
  [link("Discarded errors", "integrity/error-discarded"), modelled((all) => all["error-types"])],
  [link("Debug output", "hygiene/debug-output"), modelled(({ prints }) => prints)],
  ["Input from HTTP requests", sources("request")],
  ["Input from agents' tools", routes("tool")],
  ["Input from messages and sockets", sources("message")],
  ["Input from archives", sources("archive")],
  [link("Commands", "code/command-injection"), sinks("shell")],
  [link("Code and templates", "code/code-injection"), sinks("code", "template")],
  [link("SQL", "code/sql-injection"), sinks("sql")],
  [link("Paths", "code/path-traversal"), sinks("path")],
  [link("Markup", "code/xss"), sinks("html")],
  [link("Outgoing requests", "code/ssrf"), sinks("request")],
  [link("Redirects", "code/open-redirect"), sinks("redirect")],
  [link("Deserialisers", "code/unsafe-deserialization"), sinks("deserialization")],
  [link("XML entities", "code/xml-external-entities"), sinks("xml")],
  [link("Prototype pollution", "code/prototype-pollution"), sinks("key")],
  [link("Slow regular expressions", "code/slow-regex"), has(({ regex }) => regex)],
  [link("Routes' guards", "code/auth-missing"), routes("request")],
  [link("TLS checks", "code/tls-verification-off"), patterns("tls-off", "hostname-check-off")],
  [link("CORS", "code/cors-any-origin"), settings("reflected-origin", "wildcard-origin")],
  [link("CSRF", "code/csrf-off"), settings("csrf-off", "csrf-exempt", "csrf-on")],
  [link("Cookies", "code/insecure-cookie"), settings("cookie-not-secure", "cookie-readable")],
  [link("Tokens", "code/jwt-unverified"), settings("unverified-token", "unsigned-token")],
  [link("Debug mode", "code/debug-mode"), settings("debug-on")],
  [link("Weak randomness", "code/weak-randomness"), patterns("predictable-random")],
  [link("Signing keys", "secret/known-signing-key"), has(({ signing }) => signing.calls.length)],
  [
    "`languages` in [your own rules](../writing-rules.md)",
    ({ patterns: { dialects } }) => listed(dialects.map(({ names }) => `\`${names[0]}\``)),
  ],
];

export async function languagesPage(): Promise<string[]> {
  const columns = await Promise.all(
    LANGUAGES.map(async (language) => ({ language, models: await language.models() })),
  );
  const rows = ROWS.map(([analysis, cell]) => [
    analysis,
    ...columns.map(({ language, models }) => cell(language, models)),
  ]);
  return [
    "# Languages",
    "Remit parses these languages and [resolves their imports](../code-analysis.md#the-project-index). So each has inferred scope, and the rules on broken references, stubs, swallowed failures, and unused or copied code. The table shows the analyses that need more. Source in any other language is [listed as unchecked](../coverage.md#unchecked).",
    table(["Analysis", ...LANGUAGES.map(({ id }) => `\`${id}\``)], rows),
    `"${YES}" means that Remit knows some of that language's own libraries, and not that it knows them all. "${COMMON_ONLY}" means that it knows only the names that it looks for in every language, such as \`db.query\`. You can [model other libraries](../writing-rules.md#your-own-models). A dash means that Remit does not look for it, often because the language has no such thing.`,
  ];
}
