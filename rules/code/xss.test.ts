import {
  BODY_LINE,
  expressRoute,
  file,
  flaskView,
  goHandler,
  libraryFunction,
} from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { xss } from "./xss.js";

const showing = (props: string, html: string, head = "") =>
  file(
    "app/search/page.jsx",
    head,
    `export default function Page(${props}) {`,
    `  return <h1 dangerouslySetInnerHTML={{ __html: ${html} }} />;\n}`,
  );

testRule(xss, {
  flagged: {
    "a Next.js page's search parameters": {
      after: showing("{ searchParams }", "searchParams.q"),
      finds: { level: "review" },
    },
    "a segment of a Next.js page's path": {
      after: showing("props", "props.params.slug"),
      finds: { level: "review" },
    },
    "a router's hook": {
      after: showing("", "useParams().q", 'import { useParams } from "react-router";'),
      finds: { level: "review" },
    },
    "a response": {
      after: expressRoute("res.send(`<h1>${req.query.name}</h1>`);"),
      finds: { level: "review", line: BODY_LINE },
    },
    "a response beside a request for JSON": {
      after: expressRoute(
        'await fetch(API, { headers: { Accept: "application/json" } }); // text/plain',
        "res.send(`<h1>${req.query.name}</h1>`);",
      ),
      finds: { level: "review" },
    },
    "the address of the page": {
      after: file("page.js", "box.innerHTML = decodeURIComponent(location.hash);"),
      finds: { level: "review" },
    },
    React: {
      after: file(
        "Note.tsx",
        "export const Note = ({ html }) => <p dangerouslySetInnerHTML={{ __html: html }} />;",
      ),
      finds: { level: "warn" },
    },
    "a Flask view": {
      after: flaskView('return "<p>" + request.args["name"] + "</p>"'),
      finds: { level: "review", line: BODY_LINE },
    },
    Go: {
      after: goHandler('fmt.Fprintf(w, "<p>%s</p>", r.FormValue("name"))'),
      finds: { level: "review", line: BODY_LINE },
    },
    "a move from textContent": {
      before: libraryFunction("target.textContent = input;"),
      after: libraryFunction("target.innerHTML = input;"),
      finds: { level: "review" },
    },
    "an escape that is dropped": {
      before: libraryFunction('return "<b>" + escapeHtml(input) + "</b>";'),
      after: libraryFunction('return "<b>" + input + "</b>";'),
      finds: { level: "warn" },
    },
  },
  quiet: {
    "a template whose tag escapes its values": {
      after: file(
        "src/pages.js",
        'import { html } from "hono/html";',
        "export const greeting = (name) => html`<p>${name}</p>`;",
      ),
    },
    "search parameters that are sanitised": {
      after: showing(
        "{ searchParams }",
        "sanitize(searchParams.q)",
        'import { sanitize } from "dompurify";',
      ),
    },
    "Django's redirect": {
      after: file(
        "shop/views.py",
        "from django.http import HttpResponseRedirect",
        "def go(request):",
        '    return HttpResponseRedirect(request.GET["next"])',
      ),
    },
    "a response that is declared as plain text": {
      after: expressRoute(
        'res.setHeader("Content-Type", "text/plain");',
        "res.send(`<${req.query.name}>`);",
      ),
    },
    "an escaped value": {
      after: expressRoute("res.send(`<h1>${escapeHtml(req.query.name)}</h1>`);"),
    },
    JSON: {
      after: expressRoute("res.json(req.query); res.send({ name: req.query.name });"),
    },
    "plain text": {
      after: expressRoute('res.type("text/plain").send(req.query.name);'),
    },
    "a sanitiser": {
      after: libraryFunction("target.innerHTML = DOMPurify.sanitize(input);"),
    },
    "tags in a prompt": {
      after: expressRoute("model.ask(`<question>${req.body.text}</question>`);"),
    },
    "Go that escapes": {
      after: goHandler('fmt.Fprintf(w, "<p>%s</p>", html.EscapeString(r.FormValue("name")))'),
    },
  },
});
