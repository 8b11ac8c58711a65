import type { Program } from "../syntax/program.js";
import type { Node, NodeOf } from "../syntax/tree.js";
import type { TypeReference } from "../syntax/types.js";
import { type Library, MISSING, type Missing, type Unknown } from "./answers.js";

/** A declaration or an expression in a file of the repository. */
export interface Value {
  kind: "value";
  program: Program;
  node: Node;
  /** Of the variable or field that holds it, if one does. */
  name?: string;
  type?: TypeReference | null;
  /** A field has no node of its own, so `node` is the class or type that declares it. */
  isField?: true;
}

/** An object of a class, struct or interface of the repository. */
export interface Instance {
  kind: "instance";
  program: Program;
  node: NodeOf<"class" | "type">;
}

export interface Module {
  kind: "module";
  importer: string;
  specifier: string;
  paths: string[];
  /** Why the module itself is not known. One of its submodules still may be. */
  doubt?: string;
}

/** What a name or an expression has been found to stand for. */
export type Meaning = Value | Instance | Module | Library | Missing | Unknown;

export function isFound(meaning: Meaning): boolean {
  return meaning.kind !== "missing" && meaning.kind !== "unknown";
}

/** Tries each in turn. If none finds anything, it is missing only if all say so. */
export async function firstFound(attempts: (() => Promise<Meaning>)[]): Promise<Meaning> {
  let failure: Meaning = MISSING;
  for (const attempt of attempts) {
    const meaning = await attempt();
    if (isFound(meaning)) return meaning;
    if (failure.kind === "missing") failure = meaning;
  }
  return failure;
}
