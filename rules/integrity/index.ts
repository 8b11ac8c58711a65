import type { Rule } from "../../core/rule.js";
import { testSkipped } from "./test-skipped.js";

export const integrityRules: Rule[] = [testSkipped];
