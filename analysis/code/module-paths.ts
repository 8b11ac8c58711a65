import { posix } from "node:path";
import type { Document } from "../../core/document.js";
import { UnreadableError } from "../../core/errors.js";
import { languageOfPath } from "../languages/index.js";

/** As paths, with Python's dots turned into slashes. Null for a file that does not parse. */
export async function importedModules(document: Document): Promise<string[] | null> {
  const [{ parseProgram }, { lastNameOf, stringOf }] = await Promise.all([
    import("../languages/parse.js"),
    import("../syntax/walk.js"),
  ]);
  const program = await parseProgram(document).catch((error: unknown) => {
    if (error instanceof UnreadableError) return null;
    throw error;
  });
  if (program?.language.id === "python") {
    return program
      .all("import")
      .flatMap(({ module, bindings }) => [module, ...bindings.map((one) => one.qualifiedName)])
      .map(pythonPathOf);
  }
  const loads = program
    ?.all("call")
    .filter(({ callee }) => ["require", "import", "mock"].includes(lastNameOf(callee) ?? ""))
    .flatMap(({ args }) => stringOf(args[0]) ?? []);
  return program && [...program.all("import").map(({ module }) => module), ...(loads ?? [])];
}

function pythonPathOf(module: string): string {
  const name = module.replace(/^\.+/, "");
  const dots = module.length - name.length;
  return `${dots === 0 ? "" : `./${"../".repeat(dots - 1)}`}${name.replaceAll(".", "/")}`;
}

/** What an import of a file names: its path without the ending, or for Go its folder. */
export function modulePathOf(path: string): string {
  if (languageOfPath(path)?.id === "go") return posix.dirname(path);
  return path.replace(/(?:\.d)?\.(?:[cm]?[jt]sx?|py)$/i, "").replace(/\/(?:index|__init__)$/, "");
}

/** Aliases such as `@/` and source roots are not looked up: the end of the path has to agree. */
export function leadsTo(module: string, importer: string, target: string): boolean {
  if (languageOfPath(importer)?.id === "go") return module.endsWith(`/${target}`);
  if (module.startsWith(".")) {
    return modulePathOf(posix.join(posix.dirname(importer), module)) === target;
  }
  return `/${target}`.endsWith(`/${modulePathOf(module.replace(/^(?:[@~$][\w-]*\/|#\/?)/, ""))}`);
}
