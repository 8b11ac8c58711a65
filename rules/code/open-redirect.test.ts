import { BODY_LINE, expressRoute, flaskView, goHandler } from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { openRedirect } from "./open-redirect.js";

testRule(openRedirect, {
  flagged: {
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
