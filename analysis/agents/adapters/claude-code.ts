import { parseJson } from "../../config/json.js";
import { type Adapter, citing } from "../adapter.js";
import { hooks } from "../readers/hooks.js";
import { APPROVALS_OFF, EDITS_APPROVED, opens } from "../readers/switches.js";

export const CLAUDE_CODE: Adapter[] = [
  {
    agent: "Claude Code",
    files: [".claude/settings.json", ".claude/settings.local.json"],
    parse: parseJson,
    settings: {
      hooks: citing(["CVE-2026-25725", "CVE-2025-59536"], hooks),
      "permissions.defaultMode": citing(
        ["CVE-2026-33068"],
        opens(
          "approval",
          { bypassPermissions: APPROVALS_OFF, acceptEdits: EDITS_APPROVED },
          "default",
        ),
      ),
    },
  },
];
