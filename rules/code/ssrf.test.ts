import {
  BODY_LINE,
  file,
  expressRoute,
  goHandler,
  libraryFunction,
  pythonTool,
} from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { ssrf } from "./ssrf.js";

const FETCH_ID = "await fetch(`${base}${id}`);";
const toolWith = (schema: string, head = "") =>
  file("src/server.ts", head, `server.tool("get", ${schema}, async ({ id }) => { ${FETCH_ID} });`);
const parsedWith = (rule: string) =>
  expressRoute(
    `const result = z.object({ page: z.number(), id: ${rule} }).safeParse(req.body);`,
    "const { id } = result.data;",
    FETCH_ID,
  );
const goTool = (address: string) =>
  file(
    "tools/get.go",
    'package tools\nimport "net/http"',
    "func Get(ctx context.Context, deps ToolDependencies, req *mcp.CallToolRequest, args GetArgs) {",
    `\thttp.Get(${address})\n}`,
  );
const review = { finds: { level: "review" } };

testRule(ssrf, {
  flagged: {
    "a Go tool's arguments": { after: goTool("args.URL"), ...review },
    "a UUID or any text": { after: toolWith("{ id: z.uuid().or(z.string()) }"), ...review },
    "a field that its schema leaves free": { after: parsedWith("z.string()"), ...review },
    "an instance of axios": {
      after: expressRoute('await require("axios").create().get(req.query.url);'),
      ...review,
    },
    getServerSideProps: {
      after: file(
        "pages/a.js",
        "export const getServerSideProps = ({ query }) => fetch(query.url);",
      ),
      ...review,
    },
    "a URL from the query": {
      after: expressRoute("await fetch(req.query.url);"),
      finds: { level: "review", line: BODY_LINE },
    },
    "a host in a template": {
      after: expressRoute("await fetch(`https://${req.query.host}/status`);"),
      finds: { level: "review", line: BODY_LINE },
    },
    "a Python tool": {
      after: pythonTool("requests.get(name)"),
      finds: { level: "review", line: BODY_LINE },
    },
    Go: {
      after: goHandler('http.Get(r.FormValue("url"))'),
      finds: { level: "review", line: BODY_LINE },
    },
  },
  quiet: {
    "what a Go tool is given by its server": { after: goTool("deps.BaseURL") },
    "a UUID": { after: toolWith("{ id: z.optional(z.uuidv4()) }") },
    "a UUID in a constant": {
      after: toolWith('{ id: Id.describe("An order") }', "const Id = z.string().uuid();"),
    },
    "a UUID in a schema that is extended": {
      after: toolWith("Base.extend({ id: z.uuid() }).shape"),
    },
    "a UUID in an imported schema": {
      before: file("src/order.ts", "export const Order = z.object({ id: z.string().uuid() });"),
      after: toolWith("Order.shape", 'import { Order } from "./order.js";'),
    },
    "a UUID after safeParse": { after: parsedWith("z.string().uuid()") },
    "a UUID in a Pydantic model": {
      after: file(
        "shop/api.py",
        "import requests",
        "class Order(BaseModel):",
        "    id: UUID4",
        '@app.post("/")',
        "def get(order: Order):",
        '    requests.get(f"{base}{order.id}")',
      ),
    },
    "input in the query of a URL": {
      after: expressRoute(
        'const url = new URL("https://api.example.invalid");',
        'url.searchParams.set("q", req.query.q);',
        "await fetch(url.toString());",
      ),
    },
    "a fixed host": {
      after: expressRoute(
        "await fetch(`https://api.example.invalid/users/${req.params.id}`);",
        "await fetch(`${process.env.API}/users/${req.params.id}`);",
      ),
    },
    "input as the body": {
      after: expressRoute('await fetch("https://api.example.invalid", { body: req.body.text });'),
    },
    "a list of hosts": {
      after: expressRoute(
        "const url = new URL(req.query.url);",
        "if (!HOSTS.has(url.hostname)) return;",
        "await fetch(url);",
      ),
    },
    "a client library": {
      after: libraryFunction("return fetch(input);"),
    },
  },
});
