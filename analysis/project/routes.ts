import type { Document } from "../../core/document.js";
import type { PathTest } from "../../core/glob.js";
import { type Route, routesOf } from "../code/security/entry-points.js";
import { languageOfPath } from "../languages/index.js";
import { parseProgram } from "../languages/parse.js";
import { type Listing, listing } from "./answers.js";
import type { ProjectFiles } from "./files.js";
import { INDEX_LIMITS } from "./limits.js";
import { Search } from "./search.js";

export interface ProjectRoute extends Omit<Route, "handler"> {
  /** The file that registers it. */
  file: string;
}

/** How most routes begin, as in `app.get("/users"`. */
const USUAL_STARTS = ['("/', "('/"];

/** Any file may hold a route. Where there are too many to parse, a search picks the likeliest. */
export async function routesAmong(
  files: ProjectFiles,
  isWanted: PathTest,
): Promise<Listing<ProjectRoute>> {
  const search = new Search(files);
  const isCandidate = (path: string) => languageOfPath(path) !== null && isWanted(path);
  let candidates = files.paths.filter(isCandidate);
  if (candidates.length > INDEX_LIMITS.parsedFiles) {
    candidates = (await search.holding(USUAL_STARTS)).filter(isCandidate);
    search.doubt ??= "There are too many files to parse them all.";
  }
  const found = search.admit(candidates).map(async (file) => {
    const learning = files.reader.factsOf(files.side, file, "routes", learnRoutes);
    return (await learning.catch(search.noteFailure)) ?? [];
  });
  return listing((await Promise.all(found)).flat(), search.doubt);
}

async function learnRoutes(document: Document): Promise<ProjectRoute[]> {
  const program = await parseProgram(document);
  const routes = program ? routesOf(program) : [];
  return routes.map(({ kind, method, path, line }) => ({
    kind,
    method,
    path,
    file: document.path,
    line,
  }));
}
