import type { Rule } from "../../core/rule.js";
import { secretAdded } from "./added.js";
import { knownSigningKey } from "./known-signing-key.js";

export const secretRules: Rule[] = [secretAdded, knownSigningKey];
