import { groupBy } from "../../core/collections.js";
import type { Document } from "../../core/document.js";
import { refuseIfTooDeep } from "../depth.js";
import { type Bindings, bindNames, type Variable } from "./scopes.js";
import type { Language } from "../languages/language.js";
import type { Models } from "../models/schema.js";
import type { FunctionNode, Kind, Node, NodeOf, Span } from "./tree.js";
import { lastNameOf, stringOf } from "./walk.js";

/** One file as a small tree, with its names bound. `resolve.ts` says what they stand for. */
export class Program {
  readonly #bindings: Bindings;
  #byKind: Map<Kind, Node[]> | undefined;

  constructor(
    readonly document: Document,
    readonly language: Language,
    readonly root: NodeOf<"block">,
    readonly models: Models,
  ) {
    this.#bindings = refuseIfTooDeep(document, () => bindNames(root, language.semantics));
  }

  /** Parents first, in the order of the text. */
  get nodes(): readonly Node[] {
    return this.#bindings.nodes;
  }

  all<Which extends Kind>(kind: Which): readonly NodeOf<Which>[] {
    this.#byKind ??= groupBy(this.nodes, (node) => node.kind);
    return (this.#byKind.get(kind) ?? []) as unknown as NodeOf<Which>[];
  }

  parentOf(node: Node): Node | null {
    return this.#bindings.parents.get(node) ?? null;
  }

  /** The nearest node of a kind around this one. */
  enclosing<Which extends Kind>(node: Node, kind: Which): NodeOf<Which> | null {
    let parent = this.parentOf(node);
    while (parent && parent.kind !== kind) parent = this.parentOf(parent);
    return parent as NodeOf<Which> | null;
  }

  /** Null for a global, and for anything but a name or a declared function or class. */
  variableOf(node: Node): Variable | null {
    return this.#bindings.variables.get(node) ?? null;
  }

  topLevelVariable(name: string): Variable | null {
    return this.#bindings.topLevel.get(name) ?? null;
  }

  /** Its own name, or that of what it is assigned to. */
  nameOf(definition: FunctionNode | NodeOf<"class">): string | null {
    const parent = this.parentOf(definition);
    if (definition.name) return definition.name;
    if (parent?.kind === "assign") return lastNameOf(parent.target);
    return parent?.kind === "pair" ? stringOf(parent.key) : null;
  }

  textOf({ start, end }: Span): string {
    return this.document.text.slice(start, end);
  }

  lineOf({ start }: Span): number {
    return this.document.lineAt(start);
  }
}

/** Shares one analysis of a program between rules, and frees it with the program. */
export function oncePerProgram<Result extends object>(analyse: (program: Program) => Result) {
  const results = new WeakMap<Program, Result>();
  return (program: Program): Result => {
    const result = results.get(program) ?? analyse(program);
    results.set(program, result);
    return result;
  };
}
