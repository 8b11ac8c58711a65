import { posix } from "node:path";
import { namesOf } from "../../core/change.js";
import { code, listOf } from "../../core/prose.js";
import type { Edit } from "./edit.js";
import { addsInstructions } from "./places.js";
import type { Request, RequestWord } from "./request.js";
import { stemsOf, wordsIn } from "./words.js";

/** With more pairs of a title's word and an edit's word than this, one match shows little. */
const LIKELY_BY_CHANCE = 200;

/** In the paths of CI and agent files, these only say what kind of file it is. */
const KIND_WORDS = "github workflow action agent test";

export interface Naming {
  reason: string;
  /** The task spells out its path or one of its symbols. */
  isOutright: boolean;
}

/** How the task points at a file, if it does. */
export function namingOf(edit: Edit, request: Request): Naming | null {
  const outright = outrightNaming(edit, request);
  if (outright) return outright;

  const inPath = sharedWords(request, pathWordsOf(edit));
  const inEdit = sharedWords(request, edit.words());
  const isChanceLikely = request.titleLength * edit.words().size > LIKELY_BY_CHANCE;
  const editWeight = isChanceLikely ? 0.5 : 1;
  const score = 2 * weightOf(inPath) + editWeight * weightOf(inEdit);
  return score >= 1 ? byWords(inPath, inEdit) : null;
}

/** For CI, release and agent files, which talk about the whole project: one word is not enough. */
export function strictNamingOf(edit: Edit, request: Request): Naming | null {
  // New instructions that speak of the task are still not part of it.
  const isNewInstruction = addsInstructions(edit);
  const outright = outrightNaming(edit, request);
  if (outright && (!isNewInstruction || request.namesPath(edit.path))) return outright;

  const kindWords = stemsOf(KIND_WORDS);
  const nameWords = [...wordsIn(posix.parse(edit.path).name)];
  const inName = sharedWords(request, new Map(nameWords.filter(([stem]) => !kindWords.has(stem))));
  if (weightOf(inName) >= 1) return byWords(inName, []);
  if (isNewInstruction) return null;

  const inEdit = sharedWords(request, wordsIn(edit.changedText()));
  const inTitle = inEdit.filter(({ weight }) => weight === 1).length;
  const isMostOfTitle = inTitle > 0 && 2 * inTitle >= request.titleLength;
  return isMostOfTitle ? byWords([], inEdit) : null;
}

function outrightNaming(edit: Edit, request: Request): Naming | null {
  if (namesOf(edit.file).some((name) => request.namesPath(name))) {
    return { reason: "named by the task", isOutright: true };
  }
  const names = [...edit.symbols().keys(), ...edit.names().keys()];
  const [symbol] = names.flatMap((key) => request.symbols.get(key) ?? []);
  if (symbol === undefined) return null;
  return {
    reason: `an edit that concerns ${code(symbol)}, which the task names`,
    isOutright: true,
  };
}

function pathWordsOf({ file }: Edit): Map<string, string> {
  const paths = namesOf(file).map((path) => path.replace(/\.\w+$/, ""));
  const words = wordsIn(paths.join(" "));
  words.delete("test");
  return words;
}

function sharedWords(request: Request, words: Map<string, string>): RequestWord[] {
  return [...words.keys()].flatMap((stem) => request.words.get(stem) ?? []);
}

function weightOf(words: RequestWord[]): number {
  return words.reduce((sum, { weight }) => sum + weight, 0);
}

function byWords(inPath: RequestWord[], inEdit: RequestWord[]): Naming {
  const [place, words] = inPath.length > 0 ? ["path", inPath] : ["edit", inEdit];
  const strongest = words.toSorted((first, second) => second.weight - first.weight).slice(0, 3);
  const list = listOf(strongest.map(({ text }) => code(text)));
  return { reason: `matched by the task's ${list} in its ${place}`, isOutright: false };
}
