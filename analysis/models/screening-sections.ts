/** The sections that say what is checked before a handler runs. See docs/reference/models.md. */
import * as z from "zod/mini";
import { CALL, nameLists, names, rows, text } from "./fields.js";
import { placed } from "./sink-sections.js";

export const SCREENING_SECTIONS = {
  "request-parts": rows({ part: text, named: names }),
  continuations: placed({}),
  "rule-validators": rows({ ...CALL, "rules-in": z.optional(text) }),
  ...nameLists("harmless-rules"),
  ...nameLists("middleware-adders", "middleware-keys", "injectors"),
  ...nameLists("schema-middleware", "schema-appliers", "input-declarers"),
  ...nameLists("field-validators", "validation-results", "validator-decorators"),
  ...nameLists("harmless-annotations", "pattern-schemas", "combining-schemas", "text-schemas"),
};
