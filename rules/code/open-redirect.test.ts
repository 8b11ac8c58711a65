import {
  BODY_LINE,
  file,
  expressRoute,
  flaskView,
  goHandler,
} from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { openRedirect } from "./open-redirect.js";

const djangoView = (method: string, result: string) =>
  file(
    "shop/views.py",
    "from django import http, urls",
    "class Switch(View):",
    `    def ${method}:`,
    `        return ${result}`,
  );
const redirectsTo = (target: string) =>
  djangoView("post(self, request)", `http.HttpResponseRedirect(${target})`);
const review = { finds: { level: "review" } };

testRule(openRedirect, {
  flagged: {
    Django: { after: redirectsTo('request.POST["next"]'), ...review },
    "a keyword argument": { after: redirectsTo('redirect_to=request.POST["next"]'), ...review },
    "Django's success address": {
      after: djangoView("get_success_url(self)", 'self.request.GET["next"]'),
      ...review,
    },
    Tornado: {
      after: djangoView("get(self)", 'self.redirect(self.get_argument("next"))'),
      ...review,
    },
    "a Remix loader": {
      after: file(
        "app/routes/go.ts",
        'export const loader = ({ request }) => redirect(new URL(request.url).searchParams.get("to"));',
      ),
      ...review,
    },
    Express: {
      after: expressRoute("res.redirect(req.query.next);"),
      finds: { level: "review", line: BODY_LINE },
    },
    Flask: {
      after: flaskView('return redirect(request.args.get("next") or "/")'),
      finds: { level: "review", line: BODY_LINE },
    },
    Go: {
      after: goHandler('http.Redirect(w, r, r.FormValue("next"), 302)'),
      finds: { level: "review", line: BODY_LINE },
    },
    "a test for one slash only": {
      after: expressRoute('if (req.query.next.startsWith("/")) res.redirect(req.query.next);'),
      finds: { level: "review", line: BODY_LINE },
    },
  },
  quiet: {
    "a Django route by its name": {
      after: redirectsTo('urls.reverse("order", args=[request.GET["id"]])'),
    },
    "a view's own path": { after: redirectsTo("request.path") },
    "a Next.js page's own segment": {
      after: file(
        "app/[locale]/page.jsx",
        "export default function Page({ params }) { redirect(`/${params.locale}/login`); }",
      ),
    },
    "an address with no host": {
      after: flaskView(
        'target = request.args["next"]',
        "if urlparse(target).netloc:",
        '    target = "/"',
        "return redirect(target)",
      ),
    },
    "a fixed path": {
      after: expressRoute("res.redirect(`/orders/${req.params.id}`);"),
    },
    "a fixed path on the same origin": {
      after: expressRoute('res.redirect(new URL("/login", req.url));'),
    },
    "a test of the origin": {
      after: expressRoute(
        "const next = new URL(req.query.next, SITE);",
        "if (next.origin === SITE) res.redirect(next);",
      ),
    },
  },
});
