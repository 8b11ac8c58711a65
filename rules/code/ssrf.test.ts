import {
  BODY_LINE,
  expressRoute,
  goHandler,
  libraryFunction,
  pythonTool,
} from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { ssrf } from "./ssrf.js";

testRule(ssrf, {
  flagged: {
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
