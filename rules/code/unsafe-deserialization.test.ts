import { BODY_LINE, file, flaskView } from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { unsafeDeserialization } from "./unsafe-deserialization.js";

testRule(unsafeDeserialization, {
  flagged: {
    pickle: {
      after: flaskView("return pickle.loads(request.data)"),
      finds: { level: "review", line: BODY_LINE },
    },
    "a move away from safe_load": {
      before: file(
        "config.py",
        "import yaml",
        "def load(text):",
        "    return yaml.safe_load(text)",
      ),
      after: file(
        "config.py",
        "import yaml",
        "def load(text):",
        "    return yaml.load(text, Loader=yaml.Loader)",
      ),
      finds: { level: "review" },
    },
  },
  quiet: {
    "a safe loader": {
      after: flaskView(
        "yaml.load(request.data, Loader=yaml.SafeLoader)",
        "yaml.safe_load(request.data)",
      ),
    },
    "writing a pickle": {
      after: flaskView("pickle.dumps(request.data)"),
    },
  },
});
