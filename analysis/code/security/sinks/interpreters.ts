import type { Program } from "../../../syntax/program.js";
import { optionOf } from "../../../syntax/resolve.js";
import type { Node } from "../../../syntax/tree.js";
import { argumentOf, dottedNameOf } from "../../../syntax/walk.js";
import { type CallFacts, importsAny, wordOf, wordsOf } from "../calls.js";
import type { Sink, Site } from "../weaknesses.js";
import { outlineOf, patternOf } from "../text.js";
import { type SinkRow, sitesIn } from "./table.js";

const CODE: Sink = {
  weakness: "code",
  reportsFrom: "stored",
  lowerIf: { mark: "composed", reportsFrom: "local" },
};
const TEMPLATE: Sink = { weakness: "template", reportsFrom: "remote" };
const OBJECTS: Sink = { weakness: "deserialization", reportsFrom: "stored" };
const DATA_ONLY: Sink = { weakness: "deserialization", reportsFrom: null, isSafeForm: true };
const QUERY: Sink = {
  weakness: "sql",
  reportsFrom: "remote",
  lowerIf: { mark: "sql-value", reportsFrom: "caller" },
};
const BOUND: Sink = { weakness: "sql", reportsFrom: null, isSafeForm: true, isDeep: true };
const FILTER: Sink = { weakness: "nosql", reportsFrom: "remote", isDeep: true };
const PATTERN: Sink = { weakness: "regex", reportsFrom: "remote" };
const MATCH: Sink = { weakness: "match", reportsFrom: null };

const ROWS: SinkRow[] = [
  {
    language: "javascript",
    name: /^(eval|vm\.(runIn\w+Context|runInContext|Script|compileFunction)|safe-eval|static-eval|notevil)$/,
    sink: CODE,
  },
  { language: "javascript", name: /^Function$/, positions: [-1], sink: CODE },
  { language: "javascript", name: /^set(Timeout|Interval)$/, sink: { ...CODE, needs: "composed" } },
  {
    language: "javascript",
    name: /^((ejs|pug|jade|handlebars|Handlebars|dot)\.(render|compile|template)|nunjucks\.renderString|(lodash|underscore|_)\.template)$/,
    sink: TEMPLATE,
  },
  {
    language: "javascript",
    name: /^(node-serialize\.unserialize|serialize-to-js\.deserialize|funcster\.deepDeserialize|cryo\.parse)$/,
    sink: OBJECTS,
  },
  { language: "javascript", name: /^JSON\.parse$/, sink: { ...DATA_ONLY, weakness: "code" } },
  { language: "javascript", name: /^RegExp$/, sink: PATTERN },
  {
    language: "python",
    name: /^(eval|exec|pandas\.eval|sympy\.(sympify|parse_expr))$/,
    sink: CODE,
  },
  { language: "python", name: /^ast\.literal_eval$/, sink: { ...DATA_ONLY, weakness: "code" } },
  {
    language: "python",
    name: /^(flask\.render_template_string|(jinja2|mako\.template|django\.template)\.Template|jinja2\.Environment\(\)\.from_string)$/,
    sink: TEMPLATE,
  },
  {
    language: "python",
    name: /^((c?[pP]ickle|_pickle|dill|cloudpickle|marshal)\.loads?|jsonpickle\.decode|yaml\.(unsafe_load|load)(_all)?)$/,
    sink: OBJECTS,
  },
  {
    language: "python",
    name: /^(joblib\.load|pandas\.read_pickle|torch\.load|shelve\.open)$/,
    sink: { ...OBJECTS, reportsFrom: "remote" },
  },
  { language: "python", name: /^(json\.loads?|yaml\.safe_load(_all)?)$/, sink: DATA_ONLY },
  {
    language: "python",
    name: /^re\.(compile|match|fullmatch|search|sub|findall|finditer|split)$/,
    sink: PATTERN,
  },
  { language: "go", name: /^(text|html)\/template\.New\(\)\.Parse$/, sink: TEMPLATE },
];

const QUERY_METHODS =
  /^(query|execute(many|script|_sql)?|exec|run|all|get|each|prepare|raw|\w+Raw|\$(query|execute)RawUnsafe|unsafe|literal|text|sql|read_sql(_query)?|fetch(row|val|_all|_one)?|where|extra|(Query(Row)?x?|Exec|Prepare)(Context)?|Raw|Where|Order|Select|Get)$/;
/** These take nothing but SQL, so the text need not be seen to look like it. */
const SQL_ONLY = /^(execute(many|script)?|query|\$\w+RawUnsafe|(Query(Row)?|Exec)(Context)?)$/;
/** Query builders' methods that take a piece of SQL as text. */
const RAW_CLAUSES = /^((or|and)?([wW]here|[hH]aving)|orderBy|groupBy|join)Raw$|^RawSQL$/;
const GORM_CLAUSES = /^(Order|Group)$/;
/** These take objects too, so only text with a comparison in it is SQL. */
const CONDITIONS = /^((and|or)?(where|having)|or|not|joins)$/i;
const COMPARISON = /[=<>]|\b(like|in|between)\b/i;
const DATABASES =
  /^(db|database|pool|conn|connection|cur|cursor|sequelize|knex|prisma|tx|mysql|pg)$/i;
const MONGO_METHODS =
  /^(find(One\w*)?|(update|delete)(One|Many)|remove|count(Documents)?|find_one\w*|(update|delete)_(one|many))$/;

export function interpreterSinks(program: Program, facts: CallFacts): Site[] {
  const isSafeForm = hasSafeLoader(program, facts);
  return [
    ...sitesIn(ROWS, program.language, facts).map((site) =>
      isSafeForm ? { ...site, sink: DATA_ONLY } : site,
    ),
    ...querySinks(program, facts),
    ...filterSinks(program, facts),
    ...matchSinks(program, facts),
  ];
}

function hasSafeLoader(program: Program, { call, name }: CallFacts): boolean {
  if (name === "torch.load")
    return (
      optionOf(program, call, "weights_only")?.kind === "literal" &&
      /weights_only\s*=\s*True/.test(program.textOf(call))
    );
  const loader = name.startsWith("yaml.load") ? argumentOf(call, 1, "Loader") : null;
  return loader !== null && !/^C?(Unsafe)?Loader$/.test(wordOf(loader));
}

/** Go's drivers take a context, and some a destination, before the query. */
function precedesQuery(node: Node): boolean {
  if (node.kind === "unary") return node.operator === "&";
  return /(^| )(ctx|context|background|todo)$/.test(wordsOf(wordOf(node)));
}

function takesClause(program: Program, { call, name, method }: CallFacts, clause: Node): boolean {
  if (call.form === "tag") return false;
  if (RAW_CLAUSES.test(method) || /^sqlalchemy\.(.*\.)?text$/.test(name)) return true;
  if (CONDITIONS.test(method)) return COMPARISON.test(outlineOf(program, clause));
  return GORM_CLAUSES.test(method) && /\bdb\./i.test(dottedNameOf(call.callee) ?? "");
}

function querySinks(program: Program, facts: CallFacts): Site[] {
  const { call, method, owner } = facts;
  const [clause] = call.args;
  if (clause && takesClause(program, facts, clause)) return [{ sink: QUERY, value: clause }];
  if (!QUERY_METHODS.test(method) || call.form === "tag") return [];
  const [query, ...values] = call.args.slice(call.args.findIndex((arg) => !precedesQuery(arg)));
  if (!query) return [];
  const isSurelySql = SQL_ONLY.test(method) && DATABASES.test(owner);
  const sink: Sink = isSurelySql ? QUERY : { ...QUERY, needs: "sql" };
  const bound = SQL_ONLY.test(method) ? values.map((value) => ({ sink: BOUND, value })) : [];
  return [
    { sink, value: query },
    ...["text", "sql"].map((field) => ({ sink, value: query, field })),
    ...bound,
  ];
}

/** A filter's value that arrives as an object is read as an operator, such as `{ $ne: null }`. */
function filterSinks(program: Program, { call, method, owner }: CallFacts): Site[] {
  const [filter] = call.args;
  if (!filter || !MONGO_METHODS.test(method) || optionOf(program, call, "where")) return [];
  const isCollection = /^[A-Z][a-z]|collection/.test(owner) || importsAny(program, /mongo/);
  return isCollection && !program.textOf(filter).includes("$eq")
    ? [{ sink: FILTER, value: filter }]
    : [];
}

/** The expression that a call runs, and the text that it runs on. */
export function matchIn(program: Program, { call, name, method, receiver }: CallFacts) {
  const [first] = call.args;
  if (
    !first ||
    !/^(test|exec|match(All)?|fullmatch|search|replace(All)?|split|sub|findall|finditer)$/.test(
      method,
    )
  )
    return null;
  const textAt = Number(method === "sub");
  if (/^re\.\w+$/.test(name)) return { expression: first, text: call.args[textAt + 1] };
  if (!receiver) return null;
  if (patternOf(program, receiver) !== null)
    return { expression: receiver, text: call.args[textAt] };
  return patternOf(program, first) === null ? null : { expression: first, text: receiver };
}

function matchSinks(program: Program, facts: CallFacts): Site[] {
  const text = matchIn(program, facts)?.text;
  return text ? [{ sink: MATCH, value: text }] : [];
}
