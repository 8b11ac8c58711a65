import { groupBy } from "../../../../core/collections.js";
import { oncePerProgram, type Program } from "../../../syntax/program.js";
import { qualifiedNameOf, valueOf } from "../../../syntax/resolve.js";
import type { Node, NodeOf } from "../../../syntax/tree.js";
import { descendantsOf, lastNameOf, stringOf } from "../../../syntax/walk.js";
import { type CallFacts, importsAny, wordOf } from "../calls.js";
import { handlersOf } from "../entry-points.js";
import type { Sink, Site } from "../weaknesses.js";
import { compositionOf } from "../text.js";
import { type SinkRow, sitesIn } from "./table.js";

const MARKUP: Sink = { weakness: "html", reportsFrom: "stored" };
const RESPONSE: Sink = {
  weakness: "html",
  reportsFrom: "remote",
  lowerIf: { mark: "html", reportsFrom: "stored" },
};
/** jQuery takes elements and selectors as well as markup. */
const MAYBE_MARKUP: Sink = { weakness: "html", reportsFrom: "remote" };
/** Go sends text as HTML only if it looks like HTML. */
const PAGE: Sink = { ...RESPONSE, needs: "html" };
const PLAIN_TEXT: Sink = { weakness: "html", reportsFrom: null, isSafeForm: true };
const LINK: Sink = { weakness: "html", reportsFrom: null, isMinor: true };
const FETCH: Sink = { weakness: "request", reportsFrom: "remote" };
const REDIRECT: Sink = { weakness: "redirect", reportsFrom: "remote" };

const RESPONSES = /^(res|resp|response|reply|status|writeHead)$/;
const ADDRESS_FIELDS = ["url", "uri", "host", "hostname", "baseURL"];
const HTTP_METHODS = "(get|post|put|patch|delete|head)";

const ROWS: SinkRow[] = [
  { language: "javascript", method: /^insertAdjacentHTML$/, positions: [1], sink: MARKUP },
  { language: "javascript", name: /^document\.write(ln)?$/, sink: MARKUP },
  {
    language: "javascript",
    method:
      /^(html|createContextualFragment|bypassSecurityTrustHtml|trustAsHtml|unsafeHTML|setHTMLUnsafe)$/,
    sink: MARKUP,
  },
  { language: "javascript", method: /^(createTextNode|text)$/, sink: PLAIN_TEXT },
  { language: "javascript", method: /^find$/, owner: /^(\$|jQuery|document)/, sink: PLAIN_TEXT },
  { language: "javascript", method: /^(\$|jQuery)$/, sink: MAYBE_MARKUP },
  {
    language: "javascript",
    method: /^(append|prepend|before|after|replaceWith|wrap)(To)?$/,
    owner: /^(\$|jQuery|find)/,
    sink: MAYBE_MARKUP,
  },
  { language: "javascript", method: /^(send|write|end)$/, owner: RESPONSES, sink: RESPONSE },
  {
    language: "python",
    name: /\.(Markup|mark_safe|SafeString)$/,
    sink: RESPONSE,
  },
  {
    language: "python",
    name: /\.(HttpResponse(?!\w*Redirect)\w*|HTMLResponse|make_response)$/,
    keywords: ["content"],
    sink: RESPONSE,
  },
  {
    language: "go",
    name: /^html\/template\.(HTML|JS|HTMLAttr)$/,
    sink: RESPONSE,
  },
  { language: "go", method: /^Data$/, owner: /^(c|ctx)$/, positions: [2], sink: PAGE },

  {
    language: "javascript",
    name: new RegExp(
      `^(fetch|node-fetch|undici\\.(fetch|request)|(axios(\\.create\\(\\))?|got|ky|request(-promise)?|superagent|needle|https?)(\\.(request|stream)|\\.${HTTP_METHODS})?|(net|tls)\\.(connect|createConnection))$`,
    ),
    fields: ADDRESS_FIELDS,
    sink: FETCH,
  },
  {
    language: "javascript",
    method: /^(goto|navigate)$/,
    owner: /^page$/i,
    fields: ["url"],
    sink: FETCH,
  },
  { language: "javascript", method: /^connect$/, owner: /socket$/i, fields: ["host"], sink: FETCH },
  {
    language: "python",
    name: /^(requests|httpx|aiohttp|urllib3)\..*(request|stream)$/,
    positions: [1],
    keywords: ["url"],
    sink: FETCH,
  },
  {
    language: "python",
    name: new RegExp(
      `^((requests|httpx|aiohttp)(\\.\\w+\\(\\))?\\.${HTTP_METHODS}|urllib(2|\\.request)\\.(urlopen|urlretrieve|Request))$`,
    ),
    keywords: ["url"],
    sink: FETCH,
  },
  { language: "python", method: /^goto$/, owner: /^page$/, sink: FETCH },
  {
    language: "go",
    name: /^net\/http\.((Client\(\)|DefaultClient)\.)?(Get|Head|Post(Form)?)$/,
    sink: FETCH,
  },
  { language: "go", name: /^net\/http\.NewRequest(WithContext)?$/, positions: [-2], sink: FETCH },
  { language: "go", name: /^net\.Dial(Timeout)?$/, positions: [1], sink: FETCH },

  {
    language: "javascript",
    method: /^(redirect|permanentRedirect|sendRedirect)$/,
    positions: [0, 1],
    sink: REDIRECT,
  },
  { language: "javascript", name: /^(document\.)?location\.(assign|replace)$/, sink: REDIRECT },
  {
    language: "python",
    method:
      /^(redirect|RedirectResponse|HttpResponse(Permanent)?Redirect|HTTP(Found|SeeOther|MovedPermanently|(Temporary|Permanent)Redirect))$/,
    keywords: ["url", "location", "to", "redirect_to"],
    sink: REDIRECT,
  },
  { language: "go", name: /^net\/http\.Redirect$/, positions: [2], sink: REDIRECT },
  { language: "go", method: /^Redirect$/, positions: [0, -1], sink: REDIRECT },
];

export function webSinks(program: Program, facts: CallFacts): Site[] {
  const [first, second] = facts.call.args;
  if (
    second &&
    /^(setHeader|header|[sS]et|Add)$/.test(facts.method) &&
    stringOf(first)?.toLowerCase() === "location"
  ) {
    return [{ sink: REDIRECT, value: second }];
  }
  if (
    second &&
    /^(setAttribute|attr)$/.test(facts.method) &&
    /^(href|src)$/.test(stringOf(first) ?? "")
  )
    return [{ sink: LINK, value: second }];
  if (
    first &&
    /^(fmt\.Fprint(f|ln)?|io\.WriteString)$/.test(facts.name) &&
    isResponseWriter(program, first)
  ) {
    return [{ sink: PAGE, value: facts.method === "Fprintf" ? facts.call : (second ?? first) }];
  }
  if (
    first &&
    facts.method === "Write" &&
    facts.receiver &&
    isResponseWriter(program, facts.receiver)
  )
    return [{ sink: PAGE, value: first }];
  const sites = sitesIn(ROWS, program.language, facts);
  return sites[0]?.sink === RESPONSE && isNotHtml(program, facts.call) ? [] : sites;
}

function isResponseWriter(program: Program, node: Node): boolean {
  const declaration = program.variableOf(node)?.declaration;
  return (
    declaration?.kind === "parameter" && declaration.type?.text.endsWith("ResponseWriter") === true
  );
}

/** Flask sends a string that a view returns as HTML, and Django redirects to what some methods return. */
export function returnSinks(program: Program, node: NodeOf<"return">): Site[] {
  const view = program.language.id === "python" ? program.enclosing(node, "function") : null;
  if (node.value && /^get_(redirect|success)_url$/.test(view?.name ?? ""))
    return [{ sink: { ...REDIRECT, description: "the view's redirect" }, value: node.value }];
  if (!node.value || !view || handlersOf(program).get(view)?.kind !== "request") return [];
  const isFlaskText =
    importsAny(program, /^(flask|quart|bottle)$/) && compositionOf(program, node.value) !== null;
  const sink: Sink = {
    ...RESPONSE,
    needs: isFlaskText ? undefined : "html",
    description: "the response",
  };
  return isNotHtml(program, node) ? [] : [{ sink, value: node.value }];
}

/** The handler gives its response another content type, and never HTML. */
export function isNotHtml(program: Program, node: Node): boolean {
  const handler = program.enclosing(node, "function");
  const types = handler ? (contentTypesOf(program).get(handler) ?? []) : [];
  return types.some((type) => NOT_HTML.test(type)) && !types.some((type) => type.includes("html"));
}

const NOT_HTML = /^(text\/(plain|csv|event-stream)|application\/(json|octet)|(te?xt|json)$)/;
const SETS_CONTENT_TYPE =
  /^(type|contentType|set|Set|Add|setHeader|header|writeHead|Response|make_response)$/;

/** By function, the strings that it hands to a response. Those of a request that it makes do not count. */
const contentTypesOf = oncePerProgram((program) => {
  const settings = [
    ...program.all("call").filter((call) => SETS_CONTENT_TYPE.test(wordOf(call))),
    ...program.all("return").flatMap(({ value }) => (value?.kind === "list" ? [value] : [])),
    ...program
      .all("assign")
      .filter(({ target }) => /^(content.?type|mimetype|type)$/i.test(lastNameOf(target) ?? "")),
  ];
  const byFunction = groupBy(settings, (setting) => program.enclosing(setting, "function"));
  const stringsIn = (setting: Node) =>
    descendantsOf(setting, ({ kind }) => kind !== "function").flatMap(
      (each) => stringOf(each) ?? [],
    );
  const isType = (text: string) => /^[\w/+-]+(;.*)?$/.test(text);
  return new Map(
    [...byFunction].map(([handler, own]) => [handler, own.flatMap(stringsIn).filter(isType)]),
  );
});

export function propertySinks(program: Program, { target, value }: NodeOf<"assign">): Site[] {
  if (value && target.kind === "index" && stringOf(target.index) === "Location")
    return [{ sink: REDIRECT, value }];
  if (
    !value ||
    program.language.id !== "javascript" ||
    (target.kind !== "member" && target.kind !== "index")
  )
    return [];
  const property = lastNameOf(target) ?? "";
  if (/^(innerHTML|outerHTML|srcdoc)$/.test(property))
    return [{ sink: isInert(program, target.object) ? PLAIN_TEXT : MARKUP, value }];
  if (property === "html" && wordOf(target.object) === "webview")
    return [{ sink: RESPONSE, value }];
  if (/^(textContent|innerText)$/.test(property)) return [{ sink: PLAIN_TEXT, value }];
  if (/^(document\.)?location(\.href)?$/.test(qualifiedNameOf(program, target) ?? ""))
    return [{ sink: REDIRECT, value }];
  return /^(href|src)$/.test(property) ? [{ sink: LINK, value }] : [];
}

/** Markup in a template, a text area or a detached document loads and runs nothing. */
function isInert(program: Program, element: Node): boolean {
  const made = valueOf(program, element);
  if (made.kind !== "call" || made.callee.kind !== "member") return false;
  return (
    /^(template|textarea)$/.test(stringOf(made.args[0]) ?? "") ||
    wordOf(valueOf(program, made.callee.object)) === "createHTMLDocument"
  );
}

export function entrySinks(node: NodeOf<"pair" | "keyword">): Site[] {
  const key = node.kind === "pair" ? stringOf(node.key) : node.name;
  if (key === "__html")
    return [{ sink: { ...MARKUP, description: "`dangerouslySetInnerHTML`" }, value: node.value }];
  if (key === "Location") return [{ sink: REDIRECT, value: node.value }];
  return key === "href" ? [{ sink: LINK, value: node.value }] : [];
}
