/**
 * The sections that tell debug output from a program's real output. See docs/reference/models.md.
 */
import { nameLists } from "./fields.js";

export const LEFTOVER_SECTIONS = nameLists(
  "prints",
  "breakpoints",
  "log-methods",
  "loggers",
  "command-line-names",
);
