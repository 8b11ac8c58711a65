import type { Rule } from "../../core/rule.js";
import { forbiddenPath } from "./forbidden-path.js";
import { outsideDeclaredScope } from "./outside-declared-scope.js";
import { taskChanged } from "./task-changed.js";

export const scopeRules: Rule[] = [forbiddenPath, outsideDeclaredScope, taskChanged];
