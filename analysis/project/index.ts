/**
 * One index of the repository for each side of a change. It is lazy: a question reads only the
 * files that it needs. It names no language, and asks each one's `modules.ts`.
 *
 *     const project = await projectOf(context, "head");
 *     await project.resolveImport("src/app.ts", "@/db"); // { kind: "files", paths: ["src/db.ts"] }
 *
 * Where it cannot tell, it answers "unknown". See docs/project-index.md.
 */
import type { Side } from "../../core/change.js";
import type { Listing } from "./answers.js";
import type { Import } from "./facts.js";
import { type ChangeSource, ProjectFiles } from "./files.js";
import { importsOf, type ResolvedImport, resolveImport } from "./imports.js";
import type { Resolution } from "./modules.js";

/** Cheap to call again: all that is learnt is shared by those who review one change. */
export async function projectOf(source: ChangeSource, side: Side): Promise<Project> {
  return new Project(await ProjectFiles.of(source, source.change, side));
}

export class Project {
  constructor(private readonly files: ProjectFiles) {}

  /** What a specifier names when this file imports it. Nothing is parsed but settings. */
  resolveImport(importer: string, specifier: string): Promise<Resolution> {
    return resolveImport(this.files, importer, specifier);
  }

  /** What a file imports, loads or mocks, in the order of its text. `isWanted` saves resolving all. */
  importsOf(path: string, isWanted?: (each: Import) => boolean): Promise<Listing<ResolvedImport>> {
    return importsOf(this.files, path, isWanted);
  }
}
