import { posix } from "node:path";
import type { Side } from "../../core/change.js";
import { unique } from "../../core/collections.js";
import type { Document } from "../../core/document.js";
import type { ChangeReader } from "../../core/rule.js";
import { parseProgram } from "../languages/parse.js";
import type { Program } from "../syntax/program.js";
import { modulesOf } from "./security/calls.js";
import { valueOf } from "../syntax/resolve.js";
import { constructorOf, functionOf } from "../taint/callees.js";
import type { FunctionNode, Node } from "../syntax/tree.js";
import { dottedNameOf, entryOf, isInside } from "../syntax/walk.js";

const SCRIPT_ENDINGS = [".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs", "/index.ts", "/index.js"];
const GO_BUILT_INS =
  /^(append|len|cap|make|new|copy|delete|panic|string|byte|u?int\d*|float\d*|min|max)$/;
const MOST_PACKAGE_FILES = 60;

export interface ImportedFunction {
  program: Program;
  definition: FunctionNode;
}

export interface ImportedValue {
  program: Program;
  value: Node;
}

/** Finds the functions and constants that one file imports from other files of the repository. */
export class ImportFinder {
  readonly #documents = new Map<string, Promise<Document | null>>();

  constructor(
    private readonly importer: Program,
    private readonly reader: ChangeReader,
    private readonly side: Side,
  ) {}

  /** Null for a library's function, and for one that is only passed on by the file that is named. */
  async find(qualifiedName: string): Promise<ImportedFunction | null> {
    const name = qualifiedName.replaceAll("()", "");
    const isDefault =
      this.importer.language.id === "javascript" && modulesOf(this.importer).includes(name);
    const [wanted = "", owner = ""] = name.split(".").reverse();
    return this.#search(name, isDefault ? "" : wanted, (program) => {
      const definition = isDefault
        ? defaultExportOf(program)
        : namedFunctionOf(program, wanted, owner);
      return definition && { program, definition };
    });
  }

  /** A constant that another file declares at its top, such as a schema. */
  async findValue(name: string): Promise<ImportedValue | null> {
    const wanted = name.slice(name.lastIndexOf(".") + 1);
    return this.#search(name, wanted, (program) => {
      const value = program.topLevelVariable(wanted)?.values[0];
      return value ? { program, value } : null;
    });
  }

  /** Only files that mention `word` are parsed. */
  async #search<Found>(
    name: string,
    word: string,
    findIn: (program: Program) => Found | null,
  ): Promise<Found | null> {
    const documents = await Promise.all(
      (await this.#candidatesFor(name)).map((path) => this.#open(path)),
    );
    for (const document of documents) {
      const program = document?.text.includes(word) ? await parseProgram(document) : null;
      const found = program && findIn(program);
      if (found) return found;
    }
    return null;
  }

  #open(path: string): Promise<Document | null> {
    const document = this.#documents.get(path) ?? this.reader.read(this.side, path);
    this.#documents.set(path, document);
    return document;
  }

  async #candidatesFor(name: string): Promise<string[]> {
    const { language, document } = this.importer;
    const folder = posix.dirname(document.path);
    const paths =
      language.id === "go"
        ? await this.#goFiles(name, folder)
        : (language.id === "python" ? pythonFiles : this.#scriptFiles)(name, folder);
    return unique(paths).filter((path) => !path.startsWith("../") && path !== document.path);
  }

  readonly #scriptFiles = (name: string, folder: string): string[] => {
    const [module] = modulesOf(this.importer)
      .filter((each) => /^(\.|[@~]\/)/.test(each) && `${name}.`.startsWith(`${each}.`))
      .sort((first, second) => second.length - first.length);
    if (module === undefined) return [];
    const stem = module.replace(/\.[cm]?[jt]sx?$/, "");
    // By convention `@/` is the package's own root, or its `src`.
    const stems = stem.startsWith(".")
      ? [posix.join(folder, stem)]
      : ancestorsOf(folder).flatMap((root) => [posix.join(root, stem.slice(2))]);
    return stems.flatMap((each) => SCRIPT_ENDINGS.map((ending) => each + ending));
  };

  async #goFiles(name: string, folder: string): Promise<string[]> {
    const module = modulesOf(this.importer).find((each) => name.startsWith(`${each}.`));
    if (
      module
        ? !module.includes("/") || !/^[\w-]+\./.test(module)
        : name.includes(".") || GO_BUILT_INS.test(name)
    )
      return [];
    const isInPackage = (path: string) =>
      module ? module.endsWith(`/${posix.dirname(path)}`) : posix.dirname(path) === folder;
    const { entries } = await this.reader.listTree(this.side);
    return entries
      .map(({ path }) => path)
      .filter((path) => path.endsWith(".go") && !path.endsWith("_test.go") && isInPackage(path))
      .slice(0, MOST_PACKAGE_FILES);
  }
}

/** The name ends in a function, or in a class and its method. */
function pythonFiles(name: string, folder: string): string[] {
  const dots = /^\.*/.exec(name)?.[0].length ?? 0;
  const words = name.slice(dots).split(".");
  const roots = dots > 0 ? [posix.join(folder, "../".repeat(dots - 1))] : ancestorsOf(folder);
  const modules = [words.slice(0, -1), words.slice(0, -2)].filter((module) => module.length > 0);
  return roots.flatMap((root) =>
    modules.flatMap((module) => [
      `${posix.join(root, ...module)}.py`,
      posix.join(root, ...module, "__init__.py"),
    ]),
  );
}

export function ancestorsOf(folder: string): string[] {
  return folder === "." ? ["."] : [folder, ...ancestorsOf(posix.dirname(folder))];
}

/** `owner` is the word before the function's name: a module, or an object or class of this file. */
function namedFunctionOf(program: Program, name: string, owner: string): FunctionNode | null {
  const holder = holderOf(program, owner);
  const declared = holder ? null : program.topLevelVariable(name)?.values[0];
  if (declared?.kind === "class") return constructorOf(program, declared);
  const entry = holder?.kind === "record" ? entryOf(holder, name) : declared;
  const [only, another] = program
    .all("function")
    .filter((each) => program.nameOf(each) === name && (!holder || isInside(each, holder)));
  return (entry && functionOf(program, entry)) ?? (another ? null : (only ?? null));
}

/** The object or class that a name at the top of a file stands for. An instance gives its class. */
function holderOf(program: Program, name: string): Node | null {
  const isModuleName = posix.parse(program.document.path).name === name;
  const declared = isModuleName ? null : program.topLevelVariable(name)?.values[0];
  if (!declared || program.language.id === "go") return null;
  const value = valueOf(program, declared);
  if (value.kind === "call" && value.form === "new") return valueOf(program, value.callee);
  return value.kind === "record" || value.kind === "class" ? value : null;
}

function defaultExportOf(program: Program): FunctionNode | null {
  const values = [
    ...program
      .all("export")
      .map(({ value }) => (value.kind === "record" ? entryOf(value, "default") : null)),
    ...program
      .all("assign")
      .map(({ target, value }) => (dottedNameOf(target) === "module.exports" ? value : null)),
  ];
  const value = values.find((each) => each !== null);
  return value ? functionOf(program, value) : null;
}
