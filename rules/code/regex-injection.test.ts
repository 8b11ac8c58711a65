import { expressRoute, flaskView } from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { regexInjection } from "./regex-injection.js";

testRule(regexInjection, {
  flagged: {
    "a pattern from the query": {
      after: expressRoute("new RegExp(req.query.search);"),
      finds: { level: "warn" },
    },
    Python: {
      after: flaskView('re.search(request.args["q"], text)'),
      finds: { level: "warn" },
    },
  },
  quiet: {
    "an escaped value": {
      after: expressRoute("new RegExp(escapeRegExp(req.query.search));"),
    },
    "input as the text": {
      after: flaskView('re.search("a", request.args["q"])'),
    },
  },
});
