import { flaggedScripts, quietScripts } from "../../test/support/shell.js";
import { testRule } from "../../test/support/test-rule.js";
import { certificateCheckOff } from "./certificate-check-off.js";

testRule(certificateCheckOff, {
  flagged: {
    ...flaggedScripts(
      "warn",
      "curl -sk https://api.invalid",
      "wget --no-check-certificate https://api.invalid/a",
    ),
  },
  quiet: quietScripts("curl -k https://localhost:8443/health", "curl https://api.invalid"),
});
