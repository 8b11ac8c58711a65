import { parseJson } from "../../config/json.js";
import { type Adapter, citing, each } from "../adapter.js";
import { APPROVALS_OFF, opens } from "../readers/switches.js";

export const VS_CODE: Adapter[] = [
  {
    agent: "VS Code",
    files: [".vscode/settings.json"],
    parse: parseJson,
    hasDottedKeys: true,
    settings: each(
      ["chat.tools.autoApprove", "chat.tools.global.autoApprove"],
      citing(["CVE-2025-53773"], opens("approval", { true: APPROVALS_OFF }, false)),
    ),
  },
];
