// What the index learns of one file. It is plain data that depends on that file alone, so it is
// kept and the file is not parsed again.
import type { Document } from "../../core/document.js";
import { parseProgram } from "../languages/parse.js";
import { oncePerProgram, type Program } from "../syntax/program.js";
import { constantOf, qualifiedNameOf } from "../syntax/resolve.js";
import type { Call, ImportBinding, NodeOf } from "../syntax/tree.js";
import { lastNameOf, stringOf } from "../syntax/walk.js";
import type { ProjectFiles } from "./files.js";
import type { Exports, Modules } from "./modules.js";

export interface Import {
  /** As written: `./db`, `shop.db` or `example.com/shop/db`. */
  specifier: string;
  /** The members that it picks by name. */
  names: string[];
  /** It only names a module for a test to replace. */
  isMock: boolean;
  line: number;
}

export interface ModuleFacts extends Omit<Exports, "values"> {
  /** In the order of the text. */
  imports: Import[];
  /** The exported names whose values are in the file itself. */
  declared: string[];
}

export const exportsOf = oncePerProgram(async (program) =>
  (await program.language.modules()).exportsOf(program),
);

/** Null for a file that is not there or is no code. `UnreadableError` if it does not parse. */
export function moduleFactsOf(files: ProjectFiles, path: string): Promise<ModuleFacts | null> {
  if (!files.has(path)) return Promise.resolve(null);
  return files.reader.factsOf(files.side, path, "module", learnModule);
}

async function learnModule(document: Document): Promise<ModuleFacts | null> {
  const program = await parseProgram(document);
  if (!program) return null;
  const modules = await program.language.modules();
  const { values, ...passedOn } = await exportsOf(program);
  return { imports: importsIn(program, modules), declared: [...values.keys()], ...passedOn };
}

function importsIn(program: Program, modules: Modules): Import[] {
  return program.nodes.flatMap((node): Import[] => {
    const importOf = (specifier: string, names: string[] = [], isMock = false) => {
      return { specifier, names, isMock, line: program.lineOf(node) };
    };
    if (node.kind === "import") {
      const names = node.bindings.flatMap((binding) => targetOf(node, binding).name ?? []);
      return [importOf(node.module, names)];
    }
    if (node.kind !== "call") return [];
    const loaded = moduleLoadedBy(program, node);
    if (loaded !== null) return [importOf(loaded)];
    const text = stringOf(node.args[0]);
    const mocked = text === null ? [] : modules.mockedBy(lastNameOf(node.callee) ?? "", text);
    return mocked.map((specifier) => importOf(specifier, [], true));
  });
}

/** The exports of a file that offers every name at its top, imported ones and types included. */
export function topLevelExportsOf(program: Program): Exports {
  const variables = [
    ...program.all("import").flatMap(({ bindings }) => bindings.map(({ local }) => local)),
    ...program.nodes.flatMap((node) => program.variableOf(node)?.name ?? []),
  ];
  const names = [
    ...variables.filter((name) => program.topLevelVariable(name)),
    ...program.all("type").map(({ name }) => name),
  ];
  const values = new Map(names.map((name) => [name, null]));
  return { values, forwards: [], wildcards: [], isOpen: false };
}

/** The module that an imported name comes from, and its name there. Null stands for the whole. */
export function targetOf({ module }: NodeOf<"import">, binding: ImportBinding) {
  const { qualifiedName, exportedAs } = binding;
  if (exportedAs) return { specifier: module, name: exportedAs.replace(/\..*/, "") };
  if (qualifiedName === module || !qualifiedName.startsWith(module))
    return { specifier: qualifiedName, name: null };
  return { specifier: module, name: qualifiedName.slice(module.length).replace(/^\./, "") };
}

/** The specifier in a call such as `require("./db")`. Null for any other call. */
export function moduleLoadedBy(program: Program, call: Call): string | null {
  const names = [lastNameOf(call.callee), qualifiedNameOf(program, call.callee)];
  const isLoader = program.language.semantics.loaders.some((loader) => names.includes(loader));
  const text = isLoader && call.args[0] && constantOf(program, call.args[0]);
  return typeof text === "string" ? program.language.semantics.moduleNameOf(text) : null;
}
