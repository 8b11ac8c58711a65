/**
 * Finds the unchanged files that new code may have been copied from. Each few statements give their
 * longest words, the repository is searched for those, and a file counts if it holds them
 * close together.
 */
import { groupBy, inBatches, unique } from "../../core/collections.js";
import { unlessUnreadable } from "../../core/errors.js";
import type { ChangeReader } from "../../core/rule.js";
import { nearestFirst } from "../project/paths.js";
import type { SourceFile } from "./match.js";
import type { Statement } from "./statements.js";

const STATEMENTS_PER_PROBE = 6;
const WORDS_PER_PROBE = 3;
/** Shorter words stand in so many files that they are slow to search for, and tell little. */
const RARE_LENGTH = 8;
const LEAST_SIZE = 12;
const MOST_PROBES = 50;
const FILES_PER_PROBE = 3;
/** Words that more files hold together say nothing of where code came from. */
const MOST_HOLDERS = 12;
const MOST_FILES = 20;
/** A large file holds most words somewhere. In a copy they stand within so many characters. */
const LONGEST_DISTANCE = 1500;

interface Probe {
  path: string;
  words: string[];
}

export async function findCandidates(
  reader: ChangeReader,
  changed: SourceFile[],
  isWanted: (candidate: string, path: string) => boolean,
): Promise<string[]> {
  const probes = inTurns(changed.map(probesOf)).slice(0, MOST_PROBES);
  const found = probes.map(async ({ path, words }) => {
    const [first, ...rest] = await Promise.all(words.map((word) => reader.search("head", word)));
    const others = rest.map((paths) => new Set(paths));
    const holders = (first ?? []).filter(
      (holder) => others.every((paths) => paths.has(holder)) && isWanted(holder, path),
    );
    if (holders.length > MOST_HOLDERS) return [];
    const nearest = nearestFirst(holders, path).slice(0, FILES_PER_PROBE);
    const documents = await Promise.all(
      nearest.map((holder) => unlessUnreadable(null, () => reader.read("head", holder))),
    );
    return documents.flatMap((each) => (each && standTogether(words, each.text) ? each.path : []));
  });
  const hits = [...groupBy((await Promise.all(found)).flat(), (path) => path)];
  hits.sort(([, first], [, second]) => second.length - first.length);
  return hits.slice(0, MOST_FILES).map(([path]) => path);
}

function standTogether([first = "", ...others]: string[], text: string): boolean {
  for (let at = text.indexOf(first); at >= 0; at = text.indexOf(first, at + first.length)) {
    const around = text.slice(Math.max(0, at - LONGEST_DISTANCE), at + LONGEST_DISTANCE);
    if (others.every((word) => around.includes(word))) return true;
  }
  return false;
}

function probesOf({ path, statements, fresh }: SourceFile): Probe[] {
  const runs: Statement[][] = [[]];
  for (const statement of statements) {
    if (statement.opens || !fresh.has(statement)) runs.push([]);
    if (fresh.has(statement)) runs.at(-1)?.push(statement);
  }
  // A small helper has few words, but its copy often keeps its name.
  const namesakes = [...fresh].flatMap(({ opens }) =>
    opens && !opens.isMethod && opens.name.length >= RARE_LENGTH
      ? { path, words: [opens.name] }
      : [],
  );
  const blocks = runs
    .flatMap((run) => inBatches(run, STATEMENTS_PER_PROBE))
    .filter((batch) => batch.reduce((sum, { size }) => sum + size, 0) >= LEAST_SIZE)
    .map((batch) => ({ path, words: longest(batch.flatMap(({ words }) => words)) }))
    .filter(({ words }) => words.length > 1);
  return inTurns([blocks, namesakes]);
}

function longest(words: string[]): string[] {
  const sorted = unique(words).sort((first, second) => second.length - first.length);
  return sorted
    .slice(0, WORDS_PER_PROBE)
    .filter((word, index) => index < 2 || word.length >= RARE_LENGTH);
}

/** The first of each list, then the second of each, so that one large file does not use up the limit. */
function inTurns<Item>(lists: Item[][]): Item[] {
  return lists
    .flatMap((list) => list.map((item, turn) => ({ item, turn })))
    .sort((first, second) => first.turn - second.turn)
    .map(({ item }) => item);
}
