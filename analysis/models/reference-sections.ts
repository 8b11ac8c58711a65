/** What a language and its frameworks define or call, so that no rule takes it for missing or unused. */
import { flag, nameLists, names, rows, text } from "./fields.js";

const LISTS = nameLists(
  /** Names that need no import, and members that every object or module has. */
  "built-in-names",
  "built-in-members",
  /** Paths, with a leading slash, of the files that a host runs with globals of its own. */
  "hosted-files",
  /** Words by which code or a linter's settings add a name to those that need no import. */
  "global-makers",
  /** Where a file has one of these, it finds or makes members by their names as it runs. */
  "reflection",
  /** Code that catches one of these expects that a name may be missing. */
  "missing-name-errors",
  /** Matchers with which a test expects that something is missing. */
  "absence-checks",
  /** A class with such a name or keyword may use the members of whatever it is mixed into. */
  "mixin-signs",
  /** Beside a file with one of these names, a build adds imports by itself. */
  "auto-import-settings",
  /** Functions, methods and values that a runtime or framework finds by their names. */
  "conventional-names",
  /** Paths, with a leading slash, of the files that something loads with no import. */
  "entry-files",
  /** Decorators and base classes that register nothing and call no method by its name. */
  "plain-decorators",
  "plain-bases",
  /** Functions, by qualified name, that only make a value. */
  "plain-calls",
  /** Base classes that add no members. */
  "empty-bases",
);

export const REFERENCE_SECTIONS = {
  ...LISTS,
  /** What a wildcard import of a library brings in. An implicit namespace needs no import. */
  namespaces: rows({ namespace: text, holds: names, implicit: flag }),
};
