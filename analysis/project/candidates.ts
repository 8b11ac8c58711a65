import { posix } from "node:path";
import { unique } from "../../core/collections.js";
import { parseProgram } from "../languages/parse.js";
import type { Program } from "../syntax/program.js";
import type { Place } from "../taint/model.js";
import { unknownIfUnreadable } from "./answers.js";
import type { ProjectFiles } from "./files.js";
import { INDEX_LIMITS } from "./limits.js";
import { Search } from "./search.js";

/** So few are all parsed. */
export const FEW_FILES = 8;

/** Parses the first `most` of these files. `doubt` says why any were left out. */
export async function parseCandidates(files: ProjectFiles, paths: readonly string[], most: number) {
  let doubt = paths.length > most ? `More than ${most} files would have to be parsed.` : null;
  const parse = async (path: string): Promise<Program | null> => {
    try {
      const document = await files.read(path);
      return document && (await parseProgram(document));
    } catch (error) {
      doubt ??= unknownIfUnreadable(error).reason;
      return null;
    }
  };
  const programs = await Promise.all(paths.slice(0, most).map(parse));
  return { programs: programs.filter((program) => program !== null), doubt };
}

/**
 * Many files spell a common name such as `get`. Of those, it keeps the ones that are beside the
 * definition, or that also name its type, its file or its folder.
 */
export async function relatedTo(
  files: ProjectFiles,
  { program, node }: Place,
  paths: readonly string[],
): Promise<readonly string[]> {
  if (paths.length <= FEW_FILES) return paths;
  const { dir, name: stem } = posix.parse(program.document.path);
  const owner = program.enclosing(node, "class");
  const receiver = node.kind === "function" ? node.receiver?.type : null;
  const types = [owner, receiver, ...(owner?.supertypes ?? [])].map((type) => type?.name ?? "");
  const hints = unique([...types, stem, posix.basename(dir)]).filter((hint) => hint !== "");
  const holders = await Promise.all(hints.map((hint) => new Search(files).holding([hint])));
  // A hint that nearly all of them hold, such as the project's own name, tells nothing.
  const telling = holders
    .map((found) => new Set(found))
    .map((found) => paths.filter((path) => found.has(path)))
    .filter((found) => found.length <= INDEX_LIMITS.callingFiles);
  const related = new Set(telling.flat());
  const { path: own } = program.document;
  const kept = paths.filter((path) => related.has(path) || posix.dirname(path) === dir);
  if (kept.some((path) => path !== own)) return kept;
  // Very many files may truly use it. They must not pass for none.
  const namingItsFile = new Set(holders[hints.indexOf(stem)]);
  return paths.filter((path) => path === own || namingItsFile.has(path));
}
