import type { Rule } from "../../core/rule.js";
import { autoApproval } from "./auto-approval.js";
import { hookAdded } from "./hook-added.js";

export const agentConfigRules: Rule[] = [autoApproval, hookAdded];
