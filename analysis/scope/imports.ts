import { posix } from "node:path";
import { type Document, oncePerDocument } from "../../core/document.js";
import { code } from "../../core/prose.js";
import type { ChangeReader } from "../../core/rule.js";
import { maySkip } from "../../core/shortcuts.js";
import { languageOfPath } from "../languages/index.js";
import { importedModules, leadsTo, modulePathOf } from "../code/module-paths.js";
import { isTestMaterial } from "../roles/names.js";
import type { Edit } from "./edit.js";
import type { Explanations } from "./explanations.js";
import type { Request } from "./request.js";
import { namesIn } from "./words.js";

/** Past these, a file that nothing explains is left unjudged. */
const MOST_PARSES = 40;
const MOST_PAIRS = 20_000;
const MOST_NAMED_FILES = 8;

/**
 * Explains files by what imports them and what they import. This is the only evidence that takes a
 * parser, so it comes last. Gives the files that it could not settle.
 */
export async function followImports(
  explanations: Explanations,
  request: Request,
  reader: ChangeReader,
): Promise<Set<Edit>> {
  const isCode = ({ path, after }: Edit) => after !== null && languageOfPath(path) !== null;
  const open = () => explanations.unexplained.filter(isCode);
  if (open().length === 0) return new Set();

  const imports = new Imports();
  const unsettled = new Set<Edit>();
  const followed = new Set<Edit>();
  let leaders = await readNamedFiles(request, explanations, reader);
  do {
    const fresh = explanations.explained.filter((edit) => isCode(edit) && !followed.has(edit));
    for (const edit of fresh) followed.add(edit);
    // A test imports much that it does not concern.
    leaders.push(
      ...fresh.flatMap(({ path, after }) => (isTestMaterial(path) ? [] : (after ?? []))),
    );
    for (const edit of open()) {
      const reason = edit.after && (await imports.connect(edit.after, leaders));
      if (reason === undefined) unsettled.add(edit);
      else if (reason !== null) explanations.add(edit, "connected", reason);
    }
    explanations.spread();
    leaders = [];
  } while (explanations.explained.some((edit) => isCode(edit) && !followed.has(edit)));
  return unsettled;
}

/** Files that the task names and the change leaves alone: often where a fault shows. */
async function readNamedFiles(
  request: Request,
  { explained }: Explanations,
  reader: ChangeReader,
): Promise<Document[]> {
  const changed = new Set(explained.map(({ path }) => path));
  if (![...request.paths].some((path) => languageOfPath(path) && !changed.has(path))) return [];
  const named = (await reader.listTree("head")).entries
    .filter(({ path }) => languageOfPath(path) && request.namesPath(path) && !changed.has(path))
    .slice(0, MOST_NAMED_FILES);
  const documents = await Promise.all(named.map(({ path }) => reader.read("head", path)));
  return documents.filter((document) => document !== null);
}

class Imports {
  /** Null for a file that does not parse. */
  readonly #modules = new Map<Document, string[] | null>();
  #pairs = 0;

  /** How a file is tied to one of the leaders. Null if it is not, and undefined if that is unknown. */
  async connect(file: Document, leaders: Document[]): Promise<string | null | undefined> {
    const language = languageOfPath(file.path);
    let isKnown = true;
    for (const leader of leaders.filter(({ path }) => languageOfPath(path) === language)) {
      if (leader.path === file.path) continue;
      if (this.#pairs++ > MOST_PAIRS) return undefined;
      if (language?.id === "go" && posix.dirname(leader.path) === posix.dirname(file.path)) {
        return `in the same package as ${code(leader.path)}`;
      }
      const isImported = await this.imports(leader, file.path);
      if (isImported) return `imported by ${code(leader.path)}`;
      const isImporter = await this.imports(file, leader.path);
      if (isImporter) return `a user of ${code(leader.path)}, which it imports`;
      isKnown &&= isImported !== undefined && isImporter !== undefined;
    }
    return isKnown ? null : undefined;
  }

  private async imports(importer: Document, path: string): Promise<boolean | undefined> {
    const target = modulePathOf(path);
    if (maySkip(!mayImport(importer, posix.basename(target)))) return false;
    if (!this.#modules.has(importer) && this.#modules.size < MOST_PARSES) {
      this.#modules.set(importer, await importedModules(importer));
    }
    return this.#modules.get(importer)?.some((module) => leadsTo(module, importer.path, target));
  }
}

const namesOf = oncePerDocument(({ text }) => new Set(namesIn(text)));

/** A file that never spells a module's name as an import would need not be parsed. */
function mayImport(document: Document, name: string): boolean {
  const { path, text } = document;
  if (!namesIn(name).every((part) => namesOf(document).has(part))) return false;
  if (languageOfPath(path)?.id === "python") return true;
  const endings = ['"', "'", "/index", ".js", ".ts", ".mjs", ".cjs"];
  return endings.some((ending) => text.includes(`/${name}${ending}`));
}
