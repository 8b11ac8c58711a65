import type { ChangeRule } from "../../core/rule.js";
import { flagSwitch, forEachConfig, loosened } from "./flags.js";

export const pluginEnabled: ChangeRule = {
  id: "agent-config/plugin-enabled",
  title: "New agent plugin",
  level: "review",
  fix: "Remove it, unless the task asked for it and a maintainer trusts its publisher.",
  cwe: ["CWE-829"],
  checkChange: forEachConfig((change) =>
    loosened(change, "plugin").map((item) => flagSwitch(item, change)),
  ),
};
