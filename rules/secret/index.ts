import type { Rule } from "../../core/rule.js";
import { secretAdded } from "./added.js";

export const secretRules: Rule[] = [secretAdded];
