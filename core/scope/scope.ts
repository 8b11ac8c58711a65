import type { ChangedFile } from "../change.js";
import type { Authority, ScopeDeclaration } from "./declarations.js";

export type ScopeSource = Authority | "inferred" | "none";

export type ScopeStatus = "inside" | "companion" | "outside" | "forbidden" | "not-checked";

export interface FileScope {
  file: ChangedFile;
  status: ScopeStatus;
  /** Why, as a phrase that can follow "It is". */
  reason: string;
  /** For a file outside or forbidden: whose limit it crosses, and under which of its names. */
  breach?: { authority: Authority; path: string };
}

export interface Scope {
  /** The strongest voice that set any limit. */
  source: ScopeSource;
  declarations: ScopeDeclaration[];
  files: FileScope[];
}

export interface ScopeSummary extends Omit<Scope, "files"> {
  /** False where nothing says which files belong. Forbidden paths are checked all the same. */
  checked: boolean;
  files: { path: string; status: ScopeStatus; reason: string }[];
}

export function summariseScope({ source, declarations, files }: Scope): ScopeSummary {
  return {
    source,
    checked: declarations.some(({ paths }) => paths.length > 0),
    declarations,
    files: files.map(({ file, status, reason }) => ({ path: file.path, status, reason })),
  };
}
