/** The sections that hold the words of test frameworks. See docs/reference/models.md. */
import * as z from "zod/mini";
import { choice } from "../../core/settings-yaml.js";
import { listOf, nameLists, names, rows, text } from "./fields.js";

export const DEMANDS = [
  "equal",
  "unequal",
  "true",
  "false",
  "nothing",
  "below",
  "at-most",
  "above",
  "at-least",
  "close",
  "throws",
  "one-of",
  "exact",
  "partial",
  "vague",
  "trivial",
] as const;

export const TEST_SECTIONS = {
  matchers: rows({ demand: choice(DEMANDS), names }),
  "close-values": rows({
    method: names,
    tolerances: listOf(text),
    default: z.number("must be a number"),
  }),
  ...nameLists("any-value", "partial-values", "any-error", "distance-keywords"),
  ...nameLists("type-tests", "search-tests", "equality-tests", "lengths", "ranges"),
  ...nameLists("function-tests", "implicit-checks", "test-handles", "stubbers", "inert-names"),
  ...nameLists("chained-assertions"),
};
