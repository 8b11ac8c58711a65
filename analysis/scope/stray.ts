import { posix } from "node:path";
import { groupBy } from "../../core/collections.js";
import { isAgentFile, isChangeset, isMedia } from "../../core/file-kinds.js";
import { matchesAny, type PathTest } from "../../core/glob.js";
import type { ChangeReader } from "../../core/rule.js";
import { isRunnable, languageOfPath } from "../languages/index.js";
import { isNamedAs, isTestMaterial } from "../roles/names.js";
import type { Edit } from "./edit.js";
import { mentions } from "./links.js";
import type { Request } from "./request.js";
import { partsOf, wordsIn } from "./words.js";

const isExample = matchesAny(["**/examples/**"]);
const isScript = (path: string) => isRunnable(path) || /\.(?:sh|rb|ps1|html)$/i.test(path);
const isReport = matchesAny(["*.{md,txt}", "{docs,doc,.github}/*.{md,txt}", "**/*_*.md"]);

/** Root files that tools look for by name. */
const isConventional = matchesAny([
  "{.*,*.config.*,*.conf.*,*.setup.*,*.workspace.*,*rc.*,*file.*}",
  "{setup,conftest,manage,main,index,app,server,cli,install,build,middleware,proxy,instrumentation*,wsgi,asgi,tasks,doc,tools}.*",
  "{readme,release?notes,contributing,security,migration,upgrading,code?of?conduct}*",
]);

const SCRATCH_WORDS = /^(?:debug|tmp|temp|scratch|repro|reproduce|untitled|foo|asdf)$/;
const ONE_OFF_WORDS = /^(?:test|verify|check|fix|patch|try|demo|manual|bench|benchmark|validate)$/;
const REPORT_WORDS =
  /^(?:summary|report|implementation|findings|analysis|investigation|progress|complete|completed|completion|walkthrough|verification|fix|fixes|plan|notes|todo|results|solution|handoff|pr|commit)$/;

interface StrayKind {
  /** Can follow "looks like". */
  label: string;
  matches: PathTest;
  /** The name alone settles it, whatever mentions the file. */
  isSure?: boolean;
}

const KINDS: StrayKind[] = [
  {
    label: "a backup or a leftover from a merge",
    matches: matchesAny([
      "**/*.{orig,rej,bak,backup,old,swp,swo,tmp,save}",
      "**/*~",
      "**/*{.bak,.orig,.backup,.old, copy}.*",
      "*.{patch,diff}",
    ]),
    isSure: true,
  },
  {
    label: "a file that a system or a tool left behind",
    matches: matchesAny([
      "**/{.DS_Store,Thumbs.db,.eslintcache,.coverage,.aider.chat.history.md,.aider.input.history}",
      "**/{__pycache__,.pytest_cache,.mypy_cache,.ruff_cache,.nyc_output,.playwright-mcp}/**",
      "**/*.{pyc,tsbuildinfo,pid}",
    ]),
    isSure: true,
  },
  {
    label: "a log or saved output",
    matches: matchesAny([
      "**/{*.log,*.log.[0-9],nohup.out}",
      "{,*[_-]}{out,output,log,logs,result,results,errors,diff}.{txt,json,xml}",
      "{*.out,*.prof,*.cpuprofile,lcov.info,coverage.xml,junit.xml}",
    ]),
  },
  {
    label: "build output",
    matches: matchesAny(["*.{exe,o,so,dll,test,vsix,tgz,whl,zip}"]),
  },
  {
    label: "a screenshot taken while working",
    matches: (path) => isMedia(path) && /^(?:screenshot|verif)[^/]*(?:$|(?<!s)\/)/i.test(path),
  },
  {
    label: "a scratch file",
    matches: matchesAny(["{tmp,temp,scratch,.tmp,*-scratch}/**"]),
  },
  {
    label: "a scratch script",
    matches: (path) => isScript(path) && isScratchName(path),
  },
  {
    label: "a report on the work",
    matches: (path) => isReport(path) && isReportName(path),
  },
];

/** Stray only in a repository that does not already keep files there. */
const OUTPUT_FOLDER =
  /^(?:[^/]+\/){0,3}?(?:dist|node_modules|htmlcov|\.next|\.venv|test-results|playwright-report|[^/]+\.egg-info)\/|^(?:build|out|coverage|target|venv)\//;

/** New files that look left behind, and what each looks like. */
export async function findStrayFiles(
  edits: readonly Edit[],
  request: Request,
  reader: ChangeReader,
): Promise<Map<Edit, string>> {
  const suspects = edits.filter(
    ({ path, file }) => file.status === "added" && mayBeStray(path) && !request.namesPath(path),
  );
  const strays = new Map<Edit, string>();
  if (suspects.length === 0) return strays;

  const kept = new KeptFiles((await reader.listTree("base")).entries.map(({ path }) => path));
  const suspected = new Set(suspects);
  const users = edits.filter((edit) => !suspected.has(edit) && !edit.path.endsWith("ignore"));
  const isWanted = (edit: Edit) =>
    users.length === 0 || isAskedFor(edit, request) || users.some((user) => mentions(user, edit));

  for (const edit of suspects) {
    const outputFolder = OUTPUT_FOLDER.exec(edit.path)?.[0];
    const kind = KINDS.find(({ matches }) => matches(edit.path));
    if (kind?.isSure) strays.set(edit, kind.label);
    else if (outputFolder !== undefined) {
      if (!kept.hasFolder(outputFolder)) strays.set(edit, "build output");
    } else if (!kept.hasKinOf(edit.path, kind) && !isWanted(edit)) {
      strays.set(edit, kind?.label ?? "a scratch script");
    }
  }
  return strays;
}

function mayBeStray(path: string): boolean {
  if (
    isNamedAs(path, "fixture", "snapshot") ||
    isExample(path) ||
    isAgentFile(path) ||
    isChangeset(path)
  )
    return false;
  return (
    KINDS.some(({ matches }) => matches(path)) || OUTPUT_FOLDER.test(path) || isLooseScript(path)
  );
}

function isLooseScript(path: string): boolean {
  const isInPackage = languageOfPath(path)?.keepsCodeAtRoot === true;
  return !path.includes("/") && isScript(path) && !isConventional(path) && !isInPackage;
}

function nameWordsOf(path: string): string[] {
  return partsOf(posix.parse(path).name).map((word) => word.toLowerCase());
}

function isScratchName(path: string): boolean {
  const [first = ""] = nameWordsOf(path);
  if (/^(?:scratch|repro|reproduce|tmp)$/.test(first)) return !isTestMaterial(path);
  return isLooseScript(path) && (SCRATCH_WORDS.test(first) || ONE_OFF_WORDS.test(first));
}

/** Outside the root, only a name in capitals: docs/analysis.md is a page like any other. */
function isReportName(path: string): boolean {
  const { name, dir } = posix.parse(path);
  if (isConventional(posix.basename(path)) || (dir !== "" && name !== name.toUpperCase()))
    return false;
  return nameWordsOf(path).some((word) => REPORT_WORDS.test(word));
}

/** Every telling word of its name is in the title, or the task asks for its sort of file. */
function isAskedFor({ path }: Edit, request: Request): boolean {
  const stems = [...wordsIn(posix.parse(path).name).keys()];
  const isNamed = stems.length > 0 && stems.every((stem) => request.words.get(stem)?.weight === 1);
  const sort = isScript(path)
    ? /\b(?:scripts?|benchmarks?|examples?|demo|repro\w*)\b/i
    : /^docs\b|\b(?:document\w*|write (?:up|a)|report|summary|plan|proposal)\b/i;
  return isNamed || sort.test(request.headline);
}

/** What the base already holds shows what this project keeps on purpose. */
class KeptFiles {
  readonly #folders = new Map<string, boolean>();
  readonly #byPlace: Map<string, string[]>;

  constructor(private readonly paths: string[]) {
    this.#byPlace = groupBy(paths, placeOf);
  }

  hasFolder(folder: string): boolean {
    const isKept = this.#folders.get(folder) ?? this.paths.some((path) => path.startsWith(folder));
    this.#folders.set(folder, isKept);
    return isKept;
  }

  /** Several files of the same sort beside it, as in a project whose code lies at its root. */
  hasKinOf(path: string, kind: StrayKind | undefined): boolean {
    const kin = (this.#byPlace.get(placeOf(path)) ?? []).filter(kind?.matches ?? isLooseScript);
    const isRootCode = !kind || isTestMaterial(path);
    return kin.length >= (isRootCode ? 1 : 3);
  }
}

function placeOf(path: string): string {
  return `${posix.dirname(path)}/*${posix.extname(path)}`;
}
