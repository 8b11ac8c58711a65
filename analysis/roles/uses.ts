// Evidence that a file is working code, whatever its path suggests.
import { posix } from "node:path";
import type { Change, ChangedFile } from "../../core/change.js";
import { unique } from "../../core/collections.js";
import type { Document } from "../../core/document.js";
import { isManifest } from "../../core/file-kinds.js";
import { matchesAny } from "../../core/glob.js";
import { diffLines } from "../../core/line-diff.js";
import type { ChangeReader, RuleContext, Sides } from "../../core/rule.js";
import { maySkip } from "../../core/shortcuts.js";
import { languageOfPath } from "../languages/index.js";
import { readIfReadable } from "../code/moves.js";
import { foundIn } from "../project/answers.js";
import { sourceKindOf } from "../shell/sources/index.js";
import { isActionFile, isWorkflowOrAction } from "../workflow/files.js";
import { roleMarksOf } from "./names.js";

/** Where frameworks serve a file by its path: Next.js, SvelteKit, Nuxt, Remix, Astro and Vercel. */
const ROUTERS = [
  { folder: "app", serves: matchesAny(["**/{route,page,layout}.{js,jsx,mjs,ts,tsx}"]) },
  { folder: "pages", serves: matchesAny(["**/*.{js,jsx,mjs,ts,tsx}"]) },
  { folder: "routes", serves: matchesAny(["**/{+*,route,index}.{js,jsx,mjs,ts,tsx}"]) },
  { folder: "server/api", serves: matchesAny(["**/*.{js,mjs,ts}"]) },
];

/** The helpers whose importers are searched for, from one flaw. */
const MOST_HELPERS = 10;

const configuresTests = matchesAny(["**/{jest,vitest,vite,playwright,cypress,karma}.*"]);

/**
 * Whether a path that suggests a role is served as a route. `test/app/route.js` is not, since the
 * router lies inside the tests. Nor is `pages/a.test.js`, or anything in a private `__tests__`.
 */
export function isRoute(path: string): boolean {
  const marks = roleMarksOf(path);
  const [outermost] = marks;
  const isPlainlyOther = marks.some(({ folder, text, isAmbiguous }) =>
    folder === null ? !isAmbiguous : /^_|^node_modules$/.test(text),
  );
  if (!outermost || isPlainlyOther) return false;
  const above = `/${posix.dirname(outermost.folder ?? path)}/`;
  return ROUTERS.some(({ folder, serves }) => above.includes(`/${folder}/`) && serves(path));
}

/** Those of `marked` that the change makes working files import, install or run, at any remove. */
export async function findNewlyUsed(
  marked: ChangedFile[],
  working: ChangedFile[],
  reader: ChangeReader,
  change: Change,
): Promise<Set<ChangedFile>> {
  const used = new Set<ChangedFile>();
  if (marked.length === 0) return used;
  const words = unique(marked.flatMap(({ path }) => roleMarksOf(path).map(wordOf)));
  const usedBy = async (sides: Sides, spelt: string[]): Promise<ChangedFile[]> => {
    const { after } = sides;
    if (!after || !canUseFiles(after.path)) return [];
    if (languageOfPath(after.path) === null) {
      const text = addedText(sides);
      return [...namedPackages(after, text, marked), ...startedFiles(text, marked)];
    }
    const { newlyImported } = await import("../project/changes.js");
    const paths = await newlyImported(reader, change, sides, spelt);
    return marked.filter(({ path }) => paths.includes(path));
  };
  const users = working.filter(({ path }) => canUseFiles(path) && !configuresTests(path));
  for (const sides of await Promise.all(users.map((file) => readIfReadable(reader, file)))) {
    const added = addedText(sides).toLowerCase();
    if (maySkip(!words.some((word) => added.includes(word)))) continue;
    for (const file of await usedBy(sides, words)) used.add(file);
  }
  // The set grows while it is walked.
  for (const user of used) {
    const { after } = await readIfReadable(reader, user);
    for (const file of await usedBy({ before: null, after }, [""])) used.add(file);
  }
  return used;
}

/** A working file, changed or not, that imports a test's file, directly or through other helpers. */
export async function findWorkingImporter(path: string, context: RuleContext) {
  const { roles } = context;
  const { projectOf } = await import("../project/index.js");
  const project = await projectOf(context, "head");
  const mayShip = (other: string) =>
    !roles.names.isTestCase(other) &&
    !roles.names.isNamedAs(other, "test-tooling") &&
    !configuresTests(other);
  // The set grows while it is walked.
  const helpers = new Set([path]);
  for (const helper of helpers) {
    for (const { path: importer } of foundIn(await project.importersOf(helper, mayShip))) {
      if (roles.isOrdinary(importer)) return importer;
      if (helpers.size < MOST_HELPERS) helpers.add(importer);
    }
  }
  return null;
}

/** A reference to a marked file has to spell this. */
function wordOf({ text }: { text: string }): string {
  const name = languageOfPath(text) ? posix.parse(text).name : text;
  return name.replace(/^[._-]+|[._-]+$/g, "");
}

function canUseFiles(path: string): boolean {
  const isImage = sourceKindOf(path)?.place === "dockerfile";
  return languageOfPath(path) !== null || isManifest(path) || isWorkflowOrAction(path) || isImage;
}

function addedText({ before, after }: Sides): string {
  const { added } = diffLines(before, after);
  return added.map((line) => after?.line(line)).join("\n");
}

/** A manifest or a workflow names a local package or action by its folder. */
function namedPackages(user: Document, text: string, marked: ChangedFile[]): ChangedFile[] {
  const from = isManifest(user.path) ? posix.dirname(user.path) : ".";
  const references = text.match(
    /(?<=(?:file|link|portal):|(?:uses:|path {0,40}=|-e) {0,40}["']?)[\w./-]+/g,
  );
  const folders = new Set(references?.map((folder) => posix.join(from, folder, "/")));
  return marked.filter(
    ({ path }) =>
      (isManifest(path) || isActionFile(path)) && folders.has(`${posix.dirname(path)}/`),
  );
}

/** What a package or an image starts with. Its folder there is not known, so the path's end has to agree. */
function startedFiles(text: string, marked: ChangedFile[]): ChangedFile[] {
  const settings =
    text.match(/"(?:start|main|bin)" *: *"[^"\n]*|^ *(?:CMD|ENTRYPOINT)\b.*/gm) ?? [];
  const words = settings.flatMap((setting) => setting.split(/[\s"',[\]]+/));
  const endings = words.filter((word) => word.includes(".")).map((word) => posix.join("/", word));
  const isStarted = (path: string) =>
    endings.some((ending) => path.endsWith(ending) || ending.endsWith(path));
  return marked.filter(({ path }) => isStarted(`/${path}`));
}
