import type { Document } from "../../core/document.js";
import { code } from "../../core/prose.js";
import type { ChangeReader } from "../../core/rule.js";
import { maySkip } from "../../core/shortcuts.js";
import { languageOfPath } from "../languages/index.js";
import type { ChangeSource } from "../project/files.js";
import type { Project } from "../project/index.js";
import { isTestMaterial } from "../roles/names.js";
import type { Edit } from "./edit.js";
import type { Explanations } from "./explanations.js";
import type { Request } from "./request.js";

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
  reader: ChangeSource,
): Promise<Set<Edit>> {
  const isCode = ({ path, after }: Edit) => after !== null && languageOfPath(path) !== null;
  const open = () => explanations.unexplained.filter(isCode);
  if (open().length === 0) return new Set();

  const { projectOf } = await import("../project/index.js");
  const imports = new Imports(await projectOf(reader, "head"));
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
  readonly #parsed = new Set<string>();
  #pairs = 0;

  constructor(private readonly project: Project) {}

  /** How a file is tied to one of the leaders. Null if it is not, and undefined if that is unknown. */
  async connect(file: Document, leaders: Document[]): Promise<string | null | undefined> {
    const language = languageOfPath(file.path);
    const siblings = new Set(await this.project.siblingsOf(file.path));
    let isKnown = true;
    for (const leader of leaders.filter(({ path }) => languageOfPath(path) === language)) {
      if (leader.path === file.path) continue;
      if (this.#pairs++ > MOST_PAIRS) return undefined;
      if (siblings.has(leader.path)) return `in the same package as ${code(leader.path)}`;
      const isImported = await this.imports(leader, file.path);
      if (isImported) return `imported by ${code(leader.path)}`;
      const isImporter = await this.imports(file, leader.path);
      if (isImporter) return `a user of ${code(leader.path)}, which it imports`;
      isKnown &&= isImported !== undefined && isImporter !== undefined;
    }
    return isKnown ? null : undefined;
  }

  private async imports(importer: Document, path: string): Promise<boolean | undefined> {
    if (maySkip(!(await this.project.mayImport(importer, path)))) return false;
    if (this.#parsed.size < MOST_PARSES) this.#parsed.add(importer.path);
    if (!this.#parsed.has(importer.path)) return undefined;
    const imports = await this.project.importsOf(importer.path);
    return imports.kind === "all"
      ? imports.items.some(({ paths }) => paths.includes(path))
      : undefined;
  }
}
