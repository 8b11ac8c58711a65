import type { Rule } from "../../core/rule.js";
import { dangerousOrder } from "./dangerous-order.js";
import { directionControl } from "./direction-control.js";
import { hiddenCharacters } from "./hidden-characters.js";
import { hiddenOrders } from "./hidden-orders.js";
import { lookAlikeLetters } from "./look-alike-letters.js";
import { pathAsPrompt } from "./path-as-prompt.js";
import { poisonedToolDescription } from "./poisoned-tool-description.js";

export const instructionRules: Rule[] = [
  dangerousOrder,
  directionControl,
  hiddenCharacters,
  hiddenOrders,
  lookAlikeLetters,
  pathAsPrompt,
  poisonedToolDescription,
];
