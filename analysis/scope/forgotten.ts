/**
 * Finds the file that a change leaves behind. If 11 of the last 12 commits to `api/schema.graphql`
 * also changed `client/schema.generated.ts`, a change to the first alone has probably forgotten it.
 *
 * GitHub lists history only by path. So likely companions are picked from the tree by their names
 * and places, and history then confirms or refutes each.
 */
import { posix } from "node:path";
import { namesOf } from "../../core/change.js";
import { compareText, groupBy, unique } from "../../core/collections.js";
import { isChangeset, isDocumentation, isLockfile, isManifest } from "../../core/file-kinds.js";
import { HISTORY } from "../../core/source.js";
import { type Comparison, type History, historyOf, roughHistoryOf } from "../project/history.js";
import { isUnder } from "../project/paths.js";
import { isNamedAs, isTestMaterial } from "../roles/names.js";
import { changesOnlyComments } from "./comments.js";
import type { Edit } from "./edit.js";
import { leftoverReason, type Survey } from "./survey.js";
import { wordsIn } from "./words.js";

/** A companion is in at least this many of a file's commits, and this share of them. */
const HABIT = { together: 6, share: 0.9, shareOfOther: 0.5 };
/** Of the paths in one question to history, these are changed files, and the rest candidates. */
const MOST_SOURCES = 12;
const MOST_FOLDERS = 4;
const MOST_FINDINGS = 3;

const DERIVED_NAME = /schema|openapi|swagger|\.(?:pot|rbi|pyi|d\.ts|api)$|publicapi/i;
const SOURCE_FOLDER = /^(?:[^/]+\/)*?(?:src|lib)(?=\/)/;
const NOTES_FOLDER = /^(?:.*\/)?(?:\.changeset|\.changes|changelog\.d|newsfragments)(?=\/)/;
const MIGRATIONS_FOLDER = /^(?:.*\/)?(?:migrations|migrate|alembic\/versions)(?=\/)/i;

/** A changed file, or the folder of source that it is in. */
interface Subject {
  edit: Edit;
  path: string;
}

export interface Forgotten extends Subject, Comparison {
  /** An unchanged file, or a folder in which nothing changed. */
  companion: string;
  isFolder: boolean;
}

export async function findForgotten(survey: Survey): Promise<Forgotten[]> {
  const { reader } = survey;
  const work = survey.edits
    .filter((edit) => isSource(edit) && leftoverReason(edit, survey) === null)
    .slice(0, HISTORY.files)
    .sort((first, second) => second.size - first.size);
  if (work.length === 0) return [];

  const [own, tree] = await Promise.all([
    roughHistoryOf(reader, work.map(pathOf)),
    reader.listTree("head"),
  ]);
  const files = tree.entries.map(pathOf);
  const changed = reader.change.files.flatMap(namesOf);
  const folders = untouchedFolders(files, changed);
  const sources = work
    .filter(({ path }) => own.commitsTo(path).length >= HABIT.together)
    .slice(0, MOST_SOURCES)
    .map((edit) => ({ edit, path: edit.path }));
  const subjects = [...sources, ...(folders.some(isNotesFolder) ? sourceFoldersOf(work) : [])];
  if (subjects.length === 0) return [];

  const room = HISTORY.files - subjects.length;
  const candidates = [...folders, ...likelyFiles(sources.map(pathOf), files, changed)].slice(
    0,
    room,
  );
  const rough = await roughHistoryOf(reader, [...subjects.map(pathOf), ...candidates]);
  const likely = habitsIn(rough, subjects, candidates);
  if (likely.length === 0) return [];

  // Telling bulk commits apart costs a request, so it waits until there is something to confirm.
  const paths = likely.flatMap(({ path, companion }) => [path, companion]);
  return habitsIn(await historyOf(reader, paths), subjects, candidates)
    .slice(0, MOST_FINDINGS)
    .map((habit) => ({ ...habit, isFolder: folders.includes(habit.companion) }));
}

const isNotesFolder = (path: string) => NOTES_FOLDER.test(`${path}/`);
const pathOf = ({ path }: { path: string }) => path;

/** What goes with a manifest or a changelog in history is mostly a release or an update. */
function isSource(edit: Edit): boolean {
  const isOtherKind = [isManifest, isLockfile, isChangeset, isTestMaterial, isDocumentation];
  return (
    edit.file.status === "modified" &&
    edit.size > 0 &&
    !isOtherKind.some((is) => is(edit.path)) &&
    !changesOnlyComments(edit)
  );
}

/** For each companion, the changed file that most often went with it. */
function habitsIn(history: History, subjects: Subject[], candidates: string[]) {
  return candidates.flatMap((companion) =>
    subjects
      .filter(({ edit, path }) => path === edit.path || isNotesFolder(companion))
      .map((subject) => ({ ...subject, companion, ...history.compare(subject.path, companion) }))
      .filter(isHabit)
      .sort((first, second) => second.together - first.together)
      .slice(0, 1),
  );
}

/** A file that most commits touch goes with any other by chance, unless it is meant to record them. */
function isHabit({ companion, together, outOf, otherOutOf }: Comparison & { companion: string }) {
  const isRecord = isNotesFolder(companion) || isChangeset(companion);
  return (
    together >= HABIT.together &&
    together >= HABIT.share * outOf &&
    (isRecord || together >= HABIT.shareOfOther * otherOutOf)
  );
}

/** A note goes with any edit to a package's source, though each file may seldom change. */
function sourceFoldersOf(work: Edit[]): Subject[] {
  const byFolder = groupBy(
    work,
    ({ path }) => SOURCE_FOLDER.exec(path)?.[0] ?? posix.dirname(path),
  );
  byFolder.delete(".");
  return [...byFolder].slice(0, MOST_FOLDERS).map(([path, [edit]]) => ({ edit, path }));
}

/** The folders that gain a file with each change of some kind, and gain none with this one. */
function untouchedFolders(files: string[], changed: string[]): string[] {
  return unique(
    files.flatMap((path) => (NOTES_FOLDER.exec(path) ?? MIGRATIONS_FOLDER.exec(path))?.[0] ?? []),
  )
    .filter((folder) => !changed.some((path) => path.startsWith(`${folder}/`)))
    .slice(0, MOST_FOLDERS);
}

/** Unchanged files that may go with the sources, the likeliest first. */
function likelyFiles(sources: string[], files: string[], changed: string[]): string[] {
  const isChanged = new Set(changed);
  const stems = new Set(sources.map(stemOf));
  const words = [...wordsIn([...stems].join(" ")).keys()];
  const homes = new Set(sources.map((path) => posix.dirname(path)));
  const scoreOf = (path: string, stem = stemOf(path)) =>
    3 * Number(stems.has(stem)) +
    3 * Number(isChangeset(path) && sources.some((one) => isUnder(one, posix.dirname(path)))) +
    2 * Number(DERIVED_NAME.test(posix.basename(path)) || isNamedAs(path, "generated")) +
    Number(homes.has(posix.dirname(path))) +
    Number(words.some((word) => stem.includes(word)));

  return files
    .filter((path) => !isChanged.has(path) && !NOTES_FOLDER.test(path))
    .map((path) => ({ path, score: scoreOf(path) }))
    .filter(({ path, score }) => score > 0 && !isTestMaterial(path) && !isManifest(path))
    .sort((first, second) => second.score - first.score || compareText(first.path, second.path))
    .map(pathOf);
}

/** `schema` for `api/schema.generated.ts`. An index takes its folder's name. */
function stemOf(path: string): string {
  const [stem = ""] = posix.basename(path).toLowerCase().replace(/^\./, "").split(".");
  return /^(?:index|__init__|mod|main)$/.test(stem) ? posix.basename(posix.dirname(path)) : stem;
}
