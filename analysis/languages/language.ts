import type { Document } from "../../core/document.js";
import type { Naming } from "../../core/file-roles.js";
import type { Models } from "../models/schema.js";
import type { Modules } from "../project/modules.js";
import type { Semantics } from "../syntax/semantics.js";
import type { Grammar } from "../syntax/tree-sitter/grammars.js";
import type { NodeOf } from "../syntax/tree.js";

export type LanguageId = "javascript" | "python" | "go";

/** What a language must supply. Every member is required, so the compiler lists what a new one lacks. */
export interface Language {
  id: LanguageId;

  /** In lower case, without the dot. */
  extensions: readonly string[];
  /** What the `#!` line of a script with no extension names. Null where there are no such scripts. */
  interpreter: RegExp | null;
  /** Its own names for tests and generated files, beyond the common ones in `core/file-roles.ts`. */
  fileNamings: readonly Naming[];

  /** Its tree-sitter grammar, which the build copies. Null if another parser reads it. */
  grammar: Grammar | null;
  semantics: Semantics;
  /** Parses a file into the shared tree. Throws `UnreadableError` if it does not parse. */
  lower(document: Document): Promise<NodeOf<"block">>;
  /** What its imports name and its files export, for the index of the project. */
  modules(): Promise<Modules>;
  /** What its libraries do, from `models/*.yml`. A parsed file has them as `program.models`. */
  models(): Promise<Models>;
}
