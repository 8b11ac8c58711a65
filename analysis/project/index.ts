/**
 * One index of the repository for each side of a change. It is lazy: a question reads only the
 * files that it needs. It names no language, and asks each one's `modules.ts`.
 *
 *     const project = await projectOf(context, "head");
 *     await project.resolveImport("src/app.ts", "@/db"); // { kind: "files", paths: ["src/db.ts"] }
 *
 * Where it cannot tell, it answers "unknown". See docs/code-analysis.md.
 */
import type { Side } from "../../core/change.js";
import type { Document } from "../../core/document.js";
import type { PathTest } from "../../core/glob.js";
import type { Program } from "../syntax/program.js";
import type { Call, Node } from "../syntax/tree.js";
import type { Callee, CallSite } from "../taint/model.js";
import type { Listing } from "./answers.js";
import { calleesOf } from "./callees.js";
import { callersOf } from "./callers.js";
import {
  type Definition,
  definitionOf,
  exportedFrom,
  type Referent,
  typeOf,
} from "./definitions.js";
import type { Import } from "./facts.js";
import { type ChangeSource, ProjectFiles } from "./files.js";
import { changedWith, type CoChange, type History, historyOf } from "./history.js";
import { importsOf, mayImport, modulesFor, type ResolvedImport, resolveImport } from "./imports.js";
import type { Resolution } from "./modules.js";
import type { ProjectRoute } from "./routes.js";
import { importersOf, programAt, type Use, usersOf } from "./users.js";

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

  /** Whether a file's text spells what an import of the target would. Nothing is parsed but settings. */
  mayImport(importer: Document, target: string): Promise<boolean> {
    return mayImport(this.files, importer, target);
  }

  /** The files whose names this one sees with no import, as in a Go package. */
  async siblingsOf(path: string, name = ""): Promise<string[]> {
    return (await modulesFor(this.files, path))?.siblingsOf(path, name, this.files) ?? [];
  }

  /** What a name or a member refers to, such as the callee of a call. */
  definitionOf(program: Program, node: Node): Promise<Referent> {
    return definitionOf(this.files, program, node);
  }

  /** What a file exports under a name, followed through re-exports. */
  exportedFrom(path: string, name: string): Promise<Referent> {
    return exportedFrom(this.files, path, name);
  }

  /** The class, struct or interface of an object, such as the receiver of a call. */
  typeOf(program: Program, node: Node): Promise<Referent> {
    return typeOf(this.files, program, node);
  }

  /** The functions that a call may run. For a method of an interface, it searches the repository. */
  calleesOf(program: Program, call: Call, isWanted: PathTest): Promise<Listing<Callee>> {
    return calleesOf(this.files, program, call, isWanted);
  }

  /** The calls that may run a function. Where it cannot search, it looks in the `known` files. */
  callersOf(
    callee: Callee,
    isWanted: PathTest,
    known: readonly string[],
  ): Promise<Listing<CallSite>> {
    return callersOf(this.files, callee, isWanted, known);
  }

  /** The files that import this one. It searches the repository, which is costly on GitHub. */
  importersOf(path: string, isWanted: PathTest = () => true): Promise<Listing<Use>> {
    return importersOf(this.files, path, isWanted);
  }

  /** The lines that read or call a symbol. It searches the repository too. */
  usersOf(symbol: Definition, depth: "all" | "likely" = "all"): Promise<Listing<Use>> {
    return usersOf(this.files, symbol, depth);
  }

  /** A file that an answer has named, parsed. Null if it is not there or is no code. */
  programAt(path: string): Promise<Program | null> {
    return programAt(this.files, path);
  }

  /** The routes, tools and listeners that the wanted files register. */
  routes(isWanted: PathTest = () => true): Promise<Listing<ProjectRoute>> {
    return import("./routes.js").then(({ routesAmong }) => routesAmong(this.files, isWanted));
  }

  /** How often these files or folders changed together and apart. Ask once, for all of them. */
  historyOf(paths: readonly string[]): Promise<History> {
    return historyOf(this.files.reader, paths);
  }

  /** Which of the candidates were recently changed in the same commits as this file. */
  changedWith(path: string, candidates: readonly string[]): Promise<Listing<CoChange>> {
    return changedWith(this.files.reader, path, candidates);
  }
}
