import type { Rule } from "../../core/rule.js";
import { scriptInjection } from "./script-injection.js";

export const workflowRules: Rule[] = [scriptInjection];
