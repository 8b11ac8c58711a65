import { libraryFunction, pythonTool } from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { fileRace } from "./file-race.js";

testRule(fileRace, {
  flagged: {
    "a write after a test for absence": {
      after: libraryFunction('if (!fs.existsSync(input)) fs.writeFileSync(input, "");'),
      finds: { level: "warn" },
    },
    "an open after os.access": {
      after: pythonTool("if os.access(name, os.R_OK):", "    return open(name).read()"),
      finds: { level: "warn" },
    },
  },
  quiet: {
    "an exclusive create": {
      after: libraryFunction(
        'if (!fs.existsSync(input)) fs.writeFileSync(input, "", { flag: "wx" });',
      ),
    },
    "an optional file that is read": {
      after: libraryFunction("if (fs.existsSync(input)) return fs.readFileSync(input);"),
    },
  },
});
