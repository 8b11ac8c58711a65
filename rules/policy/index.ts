import type { Rule } from "../../core/rule.js";
import { policyInvalid } from "./invalid.js";
import { policyLoosened } from "./loosened.js";
import { workflowLoosened } from "./workflow-loosened.js";

export const policyRules: Rule[] = [policyLoosened, policyInvalid, workflowLoosened];
