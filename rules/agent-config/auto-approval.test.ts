import { added, VS_CODE } from "../../test/support/agent-config.js";
import { testRule } from "../../test/support/test-rule.js";
import { autoApproval } from "./auto-approval.js";

testRule(autoApproval, {
  flagged: {
    "every call approved": {
      ...added(VS_CODE, { "chat.tools.global.autoApprove": true }),
      finds: { level: "block", line: 2, suggestion: '  "chat.tools.global.autoApprove": false' },
    },
  },
  quiet: { "the key set to false": added(VS_CODE, { "chat.tools.global.autoApprove": false }) },
});
