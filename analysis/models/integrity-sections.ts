/**
 * The sections for the rules about lost failures and unfinished work. See docs/reference/models.md.
 */
import { CALL, nameLists, rows } from "./fields.js";

export const INTEGRITY_SECTIONS = {
  // How failures are handled.
  ...nameLists("catch-all-types", "failure-callbacks", "suppressing-contexts"),
  ...nameLists("error-types", "error-variables", "error-variants"),
  ...nameLists("discard-names", "discarding-methods"),
  // Which failures matter.
  "fallible-calls": rows(CALL),
  "best-effort-calls": rows(CALL),
  "probing-calls": rows(CALL),
  "logging-calls": rows(CALL),
  ...nameLists("error-logging-words", "infallible-methods", "infallible-functions"),
  // Stubs, test runs and casts.
  ...nameLists("not-implemented", "abstract-errors", "abstract-marks"),
  ...nameLists("test-run-signs", "test-runners", "loaded-modules", "mock-signs"),
  ...nameLists("unchecked-types", "unchecked-annotations", "forcing-types", "cast-functions"),
};
