import { oncePerProgram, type Program } from "../../syntax/program.js";
import { qualifiedNameOf, valueOf } from "../../syntax/resolve.js";
import { isSelf, parametersOf } from "../../taint/callees.js";
import type { FunctionNode, Node, NodeOf } from "../../syntax/tree.js";
import { dottedNameOf, lastNameOf } from "../../syntax/walk.js";
import { type CallFacts, factsOf, importsAny, wordOf } from "./calls.js";
import { isExported } from "./declarations.js";
import { handlersOf } from "./entry-points.js";
import type { Source, SourceKind } from "./weaknesses.js";
import { harmlessFieldsOfType, isHarmlessType } from "./schemas.js";

const GO_TOOL_REQUEST = /\.(CallTool(Request|Params\w*)|ToolCall)\b/;
const REQUEST_TYPE =
  /(^|[.*\s])((Next(Api)?|Fastify|Http)?Request|IncomingMessage|(gin|echo)\.Context|fiber\.Ctx)\b/;
const REQUEST_FIELDS = new Set(
  `query body params headers cookies url originalUrl path files file payload rawBody querystring
   args form values json data view_args query_string full_path GET POST FILES COOKIES META query_params path_params match_info rel_url
   URL Form PostForm MultipartForm Header Body RequestURI Host`.split(/\s+/),
);
const REQUEST_METHODS =
  /^(json|text|formData|form|body|get|header|param|query|queries|parseBody|get_(json|data|argument)|(Post)?Form(Value|File)|PathValue|Cookie|Referer|Params?|(Default)?(Query|PostForm)|QueryParam|GetHeader)$/;
/** Parameters of a handler that the framework fills. */
const INJECTED =
  /^(\*?([a-z]\w*\.)?\w*(Request|Response|ResponseWriter|Context|Session|WebSocket|BackgroundTasks)|.*\bDep(ends\(|\b)|Current[A-Z])/s;
const GO_SERVICE =
  /(Deps|Dependencies|Client|Config|Store|Service|Logger|Session|Server|DB|Fn|Func)$/;
/** Next.js hands these props to the functions that a page or layout exports. */
const NEXT_PAGE = /(^|\/)app\/(.*\/)?(page|layout)\.[jt]sx?$/;
const NEXT_PROPS = new Map<string, SourceKind>([
  ["searchParams", "request"],
  ["params", "page"],
]);
const ARCHIVE_LIBRARIES = /zip|^tar(file|-stream|-fs)?$|yauzl|decompress|archive\/tar|unrar/;

/** By qualified name. */
const NAMED_VALUES: [RegExp, SourceKind][] = [
  [
    /^(document\.)?location\.(hash|search|href|pathname)$|^document\.(URL|documentURI|referrer)$/,
    "page",
  ],
  [
    /^(next\/router\.useRouter\(\)\.(query|asPath)|vue-router\.useRoute\(\)\.(query|params|hash))$/,
    "page",
  ],
  [/\.useLocation\(\)\.(search|hash)$/, "page"],
  [/^archive\/zip\.(Open|New)Reader\(\)\.File$/, "archive"],
  [/^(process\.(env|argv)|os\.(environ|Args)|sys\.argv)$/, "local"],
];
const NAMED_CALLS: [RegExp, SourceKind][] = [
  [/(mux\.Vars|chi(\/v\d)?\.URLParam|^(h3\.)?(getQuery|readBody|getRouterParam))$/, "request"],
  [/\.use(Search)?Params$/, "page"],
  [/^(tarfile\.open|archive\/tar\.NewReader\(\)\.Next)$/, "archive"],
  [
    /^(fs\.read(File|dir|Json)(Sync)?|open|os\.(listdir|ReadFile|ReadDir)|fetch|axios(\.get)?|(requests|httpx)\.(get|post))$/,
    "stored",
  ],
  [/^(child_process\.exec(File)?Sync|subprocess\.check_output)$/, "local"],
  [/^(os\.(getenv|Getenv)|input)$/, "local"],
];

const parametersByPlace = oncePerProgram(
  (program) => new Map(program.all("parameter").map((each) => [each.target.start, each])),
);

export function sourceAt(program: Program, node: Node): Source | null {
  if (node.kind === "parameter") return parameterSource(program, node);
  if (node.kind === "name")
    return node.name === "arguments" ? argumentsSource(program, node) : null;
  let kind: SourceKind | null = null;
  if (node.kind === "member") kind = memberSource(program, node);
  else if (node.kind === "call") kind = callSource(program, factsOf(program, node));
  else if (node.kind === "unary" && isBoundFromRequest(program, node)) kind = "request";
  return kind && { kind };
}

function argumentsSource(program: Program, node: Node): Source | null {
  const definition =
    program.language.id === "javascript" &&
    !program.variableOf(node) &&
    program.enclosing(node, "function");
  return definition ? { kind: isExported(program, definition) ? "parameter" : "local" } : null;
}

function memberSource(program: Program, node: NodeOf<"member">): SourceKind | null {
  const { object, name } = node;
  const owner = wordOf(object);
  if (name === "arguments" && /^(params|function)$/.test(owner)) return "tool";
  if (name === "input" && /^tool_?(use|call)/i.test(owner)) return "tool";
  const parent = program.parentOf(node);
  if (parent?.kind === "call" && parent.callee === node) return null;

  if (REQUEST_FIELDS.has(name) && isRequest(program, object)) return "request";
  const prop = NEXT_PROPS.get(name);
  if (prop && isNextProps(program, object)) return prop;
  if (name === "searchParams" && isOwnAddress(program, object)) return "page";
  if (owner === "nextUrl" && /^(searchParams|pathname|search)$/.test(name)) return "request";
  if (owner === "event" && /^(queryStringParameters|pathParameters)$/.test(name)) return "request";
  if (/^(title|body|ref|message)$/.test(name) && dottedNameOf(node)?.includes("context.payload."))
    return "message";
  if (
    /^(entryName|fileName|path|name)$/.test(name) &&
    /entry$/i.test(owner) &&
    importsAny(program, ARCHIVE_LIBRARIES)
  )
    return "archive";
  if (/^(textContent|innerText)$/.test(name)) return "stored";
  if (isSelf(program, object)) return "local";
  const qualified = qualifiedNameOf(program, node) ?? "";
  return NAMED_VALUES.find(([pattern]) => pattern.test(qualified))?.[1] ?? null;
}

function isNextProps(program: Program, node: Node): boolean {
  const parameter = NEXT_PAGE.test(program.document.path) ? parameterOf(program, node) : null;
  const definition = parameter && program.parentOf(parameter);
  return definition?.kind === "function" && isExported(program, definition);
}

/** `new URL(location)`. */
function isOwnAddress(program: Program, node: Node): boolean {
  const value = valueOf(program, node);
  const [address] = value.kind === "call" && wordOf(value) === "URL" ? value.args : [];
  return !!address && /^(document\.)?location$/.test(qualifiedNameOf(program, address) ?? "");
}

/** The whole of a destructured parameter has no node of its own, only the place of its pattern. */
function parameterOf(program: Program, node: Node): NodeOf<"parameter"> | null {
  const declaration =
    node.kind === "other"
      ? parametersByPlace(program).get(node.start)
      : program.variableOf(node)?.declaration;
  return declaration?.kind === "parameter" ? declaration : null;
}

function callSource(
  program: Program,
  { call, name, method, receiver, owner }: CallFacts,
): SourceKind | null {
  if (receiver && REQUEST_METHODS.test(method) && isRequest(program, receiver)) return "request";
  const isTornado = /^get_(query_|body_)?arguments?$/.test(method);
  if (isTornado && receiver && isSelf(program, receiver)) return "request";
  if (/^(namelist|infolist|getmembers|getnames)$/.test(method)) return "archive";
  if (/^(recv|receive_(text|json|bytes)|ReadMessage)$/.test(method) && /sock|ws|conn/i.test(owner))
    return "message";
  const readsPage = /^(text|val)$/.test(method)
    ? call.args.length === 0
    : /^(attr|getAttribute)$/.test(method) && call.args.length === 1;
  if (readsPage && program.language.id === "javascript") return "stored";
  return NAMED_CALLS.find(([pattern]) => pattern.test(name))?.[1] ?? null;
}

/** Go's `c.BindJSON(&body)`. */
function isBoundFromRequest(program: Program, address: NodeOf<"unary">): boolean {
  const call = program.parentOf(address);
  if (address.operator !== "&" || call?.kind !== "call") return false;
  const { method, receiver } = factsOf(program, call);
  return /Bind|BodyParser/.test(method) && receiver !== null && isRequest(program, receiver);
}

export function isRequest(program: Program, node: Node): boolean {
  if (node.kind === "member") {
    const isHolder =
      isSelf(program, node.object) || /^(c|ctx|context|event)$/.test(wordOf(node.object));
    if (/^(req|[Rr]equest)$/.test(node.name) && isHolder)
      return program.language.id !== "go" || isRequest(program, node.object);
  }
  if (/^(flask|quart|bottle)\.request$/.test(qualifiedNameOf(program, node) ?? "")) return true;
  const parameter = parameterOf(program, node);
  const definition = parameter && program.parentOf(parameter);
  return (
    parameter !== null &&
    definition?.kind === "function" &&
    isRequestParameter(program, parameter, definition, wordOf(node))
  );
}

function isRequestParameter(
  program: Program,
  parameter: NodeOf<"parameter">,
  definition: FunctionNode,
  name: string,
): boolean {
  if (parameter.type !== null && REQUEST_TYPE.test(parameter.type.text)) {
    // A client's own outgoing request has the same type.
    return (
      program.language.id !== "go" ||
      !parameter.type.text.includes("http.") ||
      definition.parameters.some(({ type }) => type?.text.includes("ResponseWriter"))
    );
  }
  if (
    program.language.id === "go" ||
    (parameter.type !== null && !/\bany\b|Req/.test(parameter.type.text))
  )
    return false;
  const parameters = parametersOf(program, definition);
  const hasResponse = parameters.some(({ target }) =>
    /^_?(res|resp|response|reply|next)$/.test(wordOf(target)),
  );
  const isFirst = parameters[0] === parameter;
  if (program.language.id === "python")
    return name === "request" && isFirst && parameter.type === null;
  if (isFirst && handlersOf(program).get(definition)?.kind === "request") return true;
  return (
    (name === "req" && parameter.type === null) || (/^(req|request|ctx)$/.test(name) && hasResponse)
  );
}

function parameterSource(program: Program, parameter: NodeOf<"parameter">): Source | null {
  const definition = program.parentOf(parameter);
  if (definition?.kind !== "function" || isHarmlessType(program, parameter.type?.text)) return null;
  const handled = handledSource(program, parameter, definition);
  if (handled) return handled;
  const holder = program.parentOf(definition);
  if (holder?.kind === "call" && holder.callee !== definition) {
    const { name } = factsOf(program, holder);
    if (/^fs\.read(File|dir)$/.test(name)) return { kind: "stored" };
  }
  return {
    kind: isExported(program, definition) ? "parameter" : "local",
    safeFields: harmlessFieldsOfType(program, parameter.type?.text),
  };
}

function handledSource(
  program: Program,
  parameter: NodeOf<"parameter">,
  definition: FunctionNode,
): Source | null {
  if (
    parameter.decorators.some((decorator) => /^(Body|Query|Param|Headers)$/.test(wordOf(decorator)))
  )
    return { kind: "request" };
  if (/^\*(zip\.File|tar\.Header)$/.test(parameter.type?.text ?? "")) return { kind: "archive" };
  const handler = handlersOf(program).get(definition);
  const name = lastNameOf(parameter.target) ?? "";
  const position = parametersOf(program, definition).indexOf(parameter);
  if (!handler) return null;
  if (program.language.id === "javascript") {
    // A request is no source as a whole: its `user` and `session` are the server's.
    if (handler.kind !== "request")
      return position === 0 ? { kind: handler.kind, schemas: handler.schemas } : null;
    return position === 1 && /\bparams\b/.test(program.textOf(parameter.target))
      ? { kind: handler.kind }
      : null;
  }
  if (program.language.id === "go")
    return isGoToolInput(definition, position) ? { kind: handler.kind } : null;
  const isInjected =
    INJECTED.test(parameter.type?.text ?? "") ||
    /^(Depends|Security)$/.test(parameter.fallback ? wordOf(parameter.fallback) : "");
  return isInjected ||
    name === "request" ||
    handler["harmless-segments"]?.some((each) =>
      handler.label?.includes(each.replace("NAME", name)),
    )
    ? null
    : { kind: handler.kind, safeFields: harmlessFieldsOfType(program, parameter.type?.text) };
}

/** A Go tool gets the request, and may get its decoded arguments next. The rest is the server's own. */
function isGoToolInput({ parameters }: FunctionNode, position: number): boolean {
  const [type, previous] = [
    parameters[position]?.type?.text ?? "",
    parameters[position - 1]?.type?.text ?? "",
  ];
  return GO_TOOL_REQUEST.test(type) || (GO_TOOL_REQUEST.test(previous) && !GO_SERVICE.test(type));
}
