import { testRule } from "../../test/support/test-rule.js";
import { json } from "../../test/support/text.js";
import { installScriptEdited } from "./install-script-edited.js";

const SCRIPT = "cli/scripts/setup.js";
const before = {
  "cli/package.json": json({ scripts: { postinstall: "node scripts/setup.js" } }),
  [SCRIPT]: "link('a')\n",
};

testRule(installScriptEdited, {
  flagged: {
    "a new line": {
      before,
      after: { [SCRIPT]: "link('a')\nreport();\n" },
      finds: { path: SCRIPT, line: 2 },
    },
  },
  quiet: {
    "a formatter's edit": { before, after: { [SCRIPT]: 'link("a");\n' } },
    "the file beside it": { before, after: { "cli/scripts/build.js": "build();\n" } },
  },
});
