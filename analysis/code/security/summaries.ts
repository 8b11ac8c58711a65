import type { Program } from "../../syntax/program.js";
import { constantOf, qualifiedNameOf, valueOf } from "../../syntax/resolve.js";
import { functionOf } from "../../taint/callees.js";
import { type FlowSummary, EVERY_WEAKNESS, type Passage } from "../../taint/model.js";
import type { FunctionNode, Node } from "../../syntax/tree.js";
import { descendantsOf, stringOf } from "../../syntax/walk.js";
import { type CallFacts, factsOf, wordOf } from "./calls.js";
import {
  weaknessesOfNeedle,
  weaknessesOfSanitizer,
  weaknessesOutsideAlphabet,
  isValidatorName,
  URL_WEAKNESSES,
} from "./defences.js";
import { attempted, type Weakness, type Mark, presumed } from "./weaknesses.js";
import { parsingSummary } from "./parsing.js";
import type { ImportLookup } from "./schemas.js";
import {
  type Composition,
  compositionOf,
  HOLE,
  looksLikeHtml,
  looksLikeSql,
  patternOf,
} from "./text.js";

const NOTHING_PASSES: FlowSummary = { passes: [] };

/** By qualified name. */
const SANITIZERS: [RegExp, (Weakness | typeof EVERY_WEAKNESS)[]][] = [
  [
    /^(Number(\.parse\w+)?|parseInt|parseFloat|BigInt|Boolean|Math\.\w+|int|float|bool|uuid\.UUID|strconv\.(Atoi|Parse\w+)|.*uuid\.(Must)?Parse|ipaddress\.ip_address|net\.ParseIP|.*\.secure_filename)$/,
    [EVERY_WEAKNESS],
  ],
  [
    /^(path\.basename|os\.path\.basename|path(\/filepath)?\.Base|.*\.safe_join|.*\.SecureJoin)$/,
    ["path"],
  ],
  [
    /^(shlex\.(quote|join)|pipes\.quote|shell-quote\.quote|shell-escape|subprocess\.list2cmdline)$/,
    ["shell"],
  ],
  [
    /^(encodeURIComponent|urllib\.parse\.(quote(_plus)?|urlencode)|net\/url\.(Query|Path)Escape|querystring\.(escape|stringify))$/,
    [...URL_WEAKNESSES, "html", "path"],
  ],
  [
    /^(html\.(escape|EscapeString)|(markupsafe|flask|cgi|lodash|_|he|html-entities|validator)\.(escape|encode)|(bleach|nh3)\.clean|insane|html\/template\.HTMLEscapeString|escape-html|sanitize-html)$/,
    ["html"],
  ],
  [/^(re\.escape|regexp\.QuoteMeta|RegExp\.escape|escape-string-regexp)$/, ["regex"]],
  [
    /(^|\.)(ObjectId|url_for|reverse_lazy)$|^django\.(urls|shortcuts)\.reverse$/,
    ["nosql", "redirect", "html"],
  ],
];
const SERIALIZERS = /^(JSON\.stringify|json\.(dumps|Marshal)|strconv\.Quote|repr)$/;
const NORMALIZERS =
  /^(path\.(join|resolve|normalize|relative)|fs\.realpath(Sync)?|os\.path\.(abspath|realpath|normpath|relpath)|path(\/filepath)?\.(Join|Clean|Abs|Rel|EvalSymlinks))$/;
/** The result has the same fields as the first argument. */
const COPIERS =
  /^(JSON\.parse|json\.loads?|structuredClone|react\.use|dict|list|Array\.from|Promise\.(resolve|all)|copy\.(deep)?copy|yaml\.(safe_)?load|js-yaml\.(safeL|l)oad)$/;
/** Library functions whose result is made of their arguments. */
const CARRIERS =
  /^(String|str|string|bytes|unescape|decodeURI(Component)?|encodeURI|atob|URL(SearchParams)?|marked(\.marked)?(\.parse(Inline)?)?|RegExp|Set|Map|append|sorted|enumerate|zip|tuple|set|(Object|Buffer|path|url|querystring|qs|os\.path|pathlib|urllib\.parse|base64|shlex|textwrap|io|strings|bytes|fmt|path\/filepath|net\/url|encoding\/\w+|lodash|_)\..*)$/;
/** Methods whose result is made of their arguments and callbacks, as well as their receiver. */
const CARRYING_METHODS =
  /^(concat|join|joinpath|format|replace(All)?|map|flatMap|reduce|filter|then|pad(Start|End)|with_name|ResolveReference)$/;
const PLAIN_METHODS =
  /^(to(String|LowerCase|UpperCase|Sorted)|trim\w*|[lr]?strip|lower|upper|r?split\w*|partition|slice|substr(ing)?|at|charAt|pop|shift|find|flat|sort|reverse|normalize|match|group|[de][en]code|read\w*|json|text|items|keys|values|entries|get\w*|Get\w*|Require\w+|String|Query|expanduser|absolute|remove(pre|suf)fix|as_posix|clone|copy)$/;
const TESTS_AND_COUNTS =
  /^(test|includes|has|some|every|(find|last)?[iI]ndex(Of)?|starts[wW]ith|ends[wW]ith|charCodeAt|len|Has(Pre|Suf)fix|Contains|isArray|exists|(hex)?digest|toFixed|getTime|toISOString)$/;

export function summaryAt(program: Program, node: Node, lookUp?: ImportLookup): FlowSummary | null {
  const composition = compositionOf(program, node);
  if (composition) return { passes: passagesOf(composition) };
  if (node.kind === "call") {
    const facts = factsOf(program, node);
    return parsingSummary(program, facts, lookUp) ?? callSummary(program, facts);
  }
  if (node.kind === "binary" && node.operator === "/") return { marks: ["composed"] };
  if (node.kind !== "member") return null;
  if (/^(length|size|origin)$/.test(node.name)) return NOTHING_PASSES;
  const isFileName =
    /^(name|stem)$/.test(node.name) &&
    /Path$/.test(wordOf(node.object)) &&
    node.object.kind === "call";
  return isFileName ? { clears: ["path"], isDefence: true } : null;
}

function passagesOf({ text, holes }: Composition): Passage[] {
  const isQuery = looksLikeSql(text);
  const isMarkup = looksLikeHtml(text);
  const hasText = holes.length > 1 || text !== HOLE;
  return holes.map(({ node, before, isNumber }) => {
    const clears: string[] = isNumber ? [EVERY_WEAKNESS] : ["nosql"];
    const marks: Mark[] = hasText ? ["composed"] : [];
    if (hasText) clears.push("key");
    if (before.replace(/^\0?\s*/, "") !== "") clears.push("argument");
    // Once the host is fixed, the rest of an address cannot lead elsewhere.
    if (/[^/][/?#]|^[?#]/.test(before.replace(/^[\w\0]*:?\/\//, "")))
      clears.push(...URL_WEAKNESSES);
    if (before === "/") clears.push("request");
    if (isMarkup) marks.push("html");
    if (isQuery) marks.push("sql");
    if (isQuery && /([=<>]\s?|like\s)['"]?%?$|'%?$/i.test(before.slice(-10)))
      marks.push("sql-value");
    return { node, clears, marks };
  });
}

function callSummary(program: Program, facts: CallFacts): FlowSummary | null {
  const { call, name, method } = facts;
  if (call.form === "tag")
    return /^(raw|dedent|stripIndents?|outdent)$/.test(method)
      ? null
      : { clears: [EVERY_WEAKNESS], isDefence: true };
  const mapper = method === "map" && call.args[0]?.kind !== "function" ? call.args[0] : undefined;
  const applied = mapper ? (qualifiedNameOf(program, mapper) ?? "") : name;
  const known = SANITIZERS.find(([pattern]) => pattern.test(applied));
  if (known) return { clears: known[1], isDefence: true };
  const mapped = mapper && weaknessesOfSanitizer(wordOf(mapper));
  if (mapped) return { clears: presumed(...mapped), isDefence: true };
  if (SERIALIZERS.test(name))
    return { clears: [...presumed("code", "html"), attempted("shell")], isDefence: true };
  if (NORMALIZERS.test(name)) return normalizing(program, facts);

  const local = functionOf(program, call.callee);
  const named = summaryByName(program, facts, local);
  if (named || local) return named;
  return librarySummary(program, facts) ?? unknownSummary(program, facts);
}

function normalizing(program: Program, { call, method }: CallFacts): FlowSummary {
  // `Clean("/" + name)` cannot climb above the slash.
  const [first] = call.args;
  const start = first && (compositionOf(program, first)?.text ?? constantOf(program, first));
  const isRooted =
    /^(Clean|normalize|[Jj]oin)$/.test(method) && (start === `/${HOLE}` || start === "/");
  return isRooted ? { clears: presumed("path"), isDefence: true } : { marks: ["normalized"] };
}

function summaryByName(
  program: Program,
  { call, name, method, receiver }: CallFacts,
  local: FunctionNode | null,
): FlowSummary | null {
  if (local && !couldDefend(local)) return null;
  if (method === "relative_to" && receiver) {
    return { ensures: [{ subject: receiver, holdsWhen: true, clears: ["path"], defence: call }] };
  }
  const identifier =
    method === "" || !receiver ? `${method} ${name.includes(".") ? "" : name}` : method;
  if (isValidatorName(identifier)) {
    const clears = presumed(EVERY_WEAKNESS);
    return {
      clears,
      isDefence: true,
      ensures: call.args.map((subject) => ({ subject, holdsWhen: true, clears, defence: call })),
    };
  }
  const weaknesses = weaknessesOfSanitizer(identifier);
  return weaknesses && { clears: presumed(...weaknesses), isDefence: true };
}

const knownDefenders = new WeakMap<FunctionNode, boolean>();

/** A name is not believed of a function that neither tests nor rewrites anything. */
export function couldDefend(definition: FunctionNode): boolean {
  const known =
    knownDefenders.get(definition) ??
    descendantsOf(definition.body).some(
      (node) =>
        ["if", "conditional", "switch", "assert", "try", "loop", "regex"].includes(node.kind) ||
        (node.kind === "call" &&
          /replace|sub|escape|encode|quote|saniti|valid|assert|translate|relative_to|stringify/i.test(
            wordOf(node),
          )) ||
        (node.kind === "member" && node.name === "innerHTML"),
    );
  knownDefenders.set(definition, known);
  return known;
}

export function librarySummary(program: Program, facts: CallFacts): FlowSummary | null {
  const { call, name, method, receiver } = facts;
  const [first, second] = call.args;
  if (TESTS_AND_COUNTS.test(method)) return NOTHING_PASSES;
  if (/^(replace(All)?|sub|Replace(All)?(String)?|Trim(Left)?|lstrip)$/.test(method))
    return replacing(program, facts);
  if (COPIERS.test(name) && first) return { passes: [{ node: first }], keepsShape: true };
  if (name === "Object.assign")
    return { passes: call.args.map((node) => ({ node })), keepsShape: true };
  if (name === "URL" && first && second) return { passes: [{ node: first }] };
  if (CARRIERS.test(name) || call.callee.kind === "other")
    return /^[Jj]oin$/.test(method) ? { marks: ["composed"] } : {};
  if (!receiver) return null;

  // What is put into a URL's path or query is encoded, and cannot change its host.
  if (name === "URL().toString")
    return { passes: ["href", "host", "hostname"].map((field) => ({ node: receiver, field })) };

  const field = stringOf(first);
  if (/^([gG]et(list|All|String)?|RequireString)$/.test(method) && field !== null)
    return { passes: [{ node: receiver, field }], keepsShape: true };
  if (/^(Query|GetArguments|json)$/.test(method) && !first)
    return { passes: [{ node: receiver }], keepsShape: true };
  if (method === "resolve" && program.language.id === "python") return { marks: ["normalized"] };
  if (method === "exec" && first && patternOf(program, receiver) !== null) return {};
  if (CARRYING_METHODS.test(method)) return method === "join" ? { marks: ["composed"] } : {};
  return PLAIN_METHODS.test(method) ? { passes: [{ node: receiver }] } : null;
}

function replacing(program: Program, { call, name, receiver }: CallFacts): FlowSummary {
  const isOnPattern = receiver !== null && patternOf(program, receiver) !== null;
  const needle = isOnPattern ? receiver : call.args[name.startsWith("strings.") ? 1 : 0];
  if (!needle) return {};
  const pattern = patternOf(program, needle);
  const text = pattern ?? constantOf(program, needle);
  if (typeof text !== "string") return {};

  const value = valueOf(program, needle);
  const isFirstOnly =
    program.language.id === "javascript" &&
    wordOf(call) === "replace" &&
    !(value.kind === "regex" ? value.flags.includes("g") : value.kind === "call");
  const kept = /^\[\^(.+)\][+*]?$/s.exec(text)?.[1] ?? (/^\\[WD]\+?$/.test(text) ? "\\w" : null);
  const clears =
    kept !== null && !isFirstOnly
      ? (weaknessesOutsideAlphabet(`[${kept}]`) ?? [])
      : weaknessesOfNeedle(text);
  // Taking `../` out of `....//` leaves `../`.
  const isBypassable = /\.\\?\./.test(text) && (isFirstOnly || text.includes("/"));
  return { clears: isBypassable ? [attempted("path")] : clears, isDefence: clears.length > 0 };
}

/** What is awaited or looked up is some other data. Any other helper may return what it was given. */
function unknownSummary(program: Program, { call, name, receiver }: CallFacts): FlowSummary {
  const parent = program.parentOf(call);
  const isAwaited = parent?.kind === "unary" && parent.operator === "await";
  if (
    isAwaited ||
    /^(fs|os|child_process|subprocess|requests|httpx|net\/http)\.|^(open|fetch|require)$/.test(name)
  )
    return NOTHING_PASSES;
  const isOnModule =
    receiver === null ||
    (name !== "" && !name.includes("()") && program.language.id === "javascript");
  return {
    passes: (isOnModule ? call.args : [receiver]).map((node) => ({
      node,
      marks: ["low-confidence"],
    })),
  };
}
