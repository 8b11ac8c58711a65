import type { Rule } from "../../core/rule.js";
import { forbiddenPath } from "./forbidden-path.js";
import { outsideDeclaredScope } from "./outside-declared-scope.js";

export const scopeRules: Rule[] = [forbiddenPath, outsideDeclaredScope];
