import { UnreadableError } from "./errors.js";
import { isLockfile } from "./file-kinds.js";
import { describeSize, LIMITS } from "./limits.js";
import { refuseIfNoRoom } from "./memory.js";
import { withUnixLineEndings } from "./prose.js";

/** One version of one file, as text. Lines count from 1. */
export class Document {
  /** With LF line endings. Offsets refer to this. */
  readonly text: string;
  #lines: string[] | undefined;
  #lineStarts: number[] | undefined;

  constructor(
    readonly path: string,
    /** With its line endings as saved. */
    readonly rawText: string,
    /** Set where the file is marked as UTF-16, and says something else when read as UTF-8. */
    readonly asUtf8: string | null = null,
    /** Throws `UnreadableError` where the review that read the file has no time left. */
    readonly refuseIfLate?: () => void,
  ) {
    this.text = withUnixLineEndings(rawText);
  }

  get isBinary(): boolean {
    return this.text.includes("\0");
  }

  get lines(): readonly string[] {
    this.#lines ??= this.text === "" ? [] : this.text.replace(/\n$/, "").split("\n");
    return this.#lines;
  }

  line(number: number): string {
    return this.lines[number - 1] ?? "";
  }

  lineAt(offset: number): number {
    const starts = this.#starts();
    let low = 0;
    let high = starts.length;
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  offsetOf(line: number): number {
    return this.#starts()[line - 1] ?? this.text.length;
  }

  #starts(): number[] {
    if (!this.#lineStarts) {
      this.#lineStarts = [];
      let offset = 0;
      for (const line of this.lines) {
        this.#lineStarts.push(offset);
        offset += line.length + 1;
      }
    }
    return this.#lineStarts;
  }
}

/** How much a generation of remembered analyses holds at least, before a new one starts. */
const GENERATION = { documents: 4, characters: 1024 * 1024 };

/** The outcomes of one analysis, by document. */
class Generations<Outcome> {
  #recent = new WeakMap<Document, Outcome>();
  #older = new WeakMap<Document, Outcome>();
  #inRecent = { documents: 0, characters: 0 };

  constructor(private readonly characters: number) {}

  find(document: Document): Outcome | undefined {
    return this.#recent.get(document) ?? this.#older.get(document);
  }

  keep(document: Document, outcome: Outcome): void {
    if (this.#recent.has(document)) return;
    const { documents, characters } = this.#inRecent;
    if (documents >= GENERATION.documents && characters >= this.characters) {
      [this.#recent, this.#older] = [new WeakMap(), this.#recent];
      this.#inRecent = { documents: 0, characters: 0 };
    }
    this.#recent.set(document, outcome);
    this.#inRecent.documents++;
    this.#inRecent.characters += document.text.length;
  }
}

let generationsByAnalysis = new WeakMap<object, Generations<unknown>>();

/** For when memory is short. Each analysis is made again when it is next needed. */
export function forgetAnalyses(): void {
  generationsByAnalysis = new WeakMap();
}

/**
 * Shares one analysis of a document between rules, and frees it with the document. Only two
 * generations are kept, since a rule may hold many documents and their trees would not all fit.
 */
export function oncePerDocument<Result>(
  analyse: (document: Document) => Result,
  characters = GENERATION.characters,
) {
  const key = {};
  const generations = () => {
    if (!generationsByAnalysis.has(key))
      generationsByAnalysis.set(key, new Generations(characters));
    return generationsByAnalysis.get(key) as Generations<() => Result>;
  };
  return (document: Document): Result => {
    const outcome = generations().find(document) ?? outcomeOf(() => analyse(document));
    generations().keep(document, outcome);
    return outcome();
  };
}

/** A failure is kept too, or each rule would parse a broken file anew. */
function outcomeOf<Result>(work: () => Result): () => Result {
  try {
    const result = work();
    return () => result;
  } catch (error) {
    return () => {
      throw error;
    };
  }
}

export function refuseIfTooLargeToParse({ path, text, refuseIfLate }: Document): void {
  refuseIfLate?.();
  const { parsedCharacters, parsedTokens } = LIMITS;
  if (text.length > parsedCharacters) {
    const limit = describeSize(parsedCharacters);
    throw new UnreadableError(
      path,
      `At ${describeSize(text.length)}, it is over the ${limit} limit for parsing.`,
    );
  }
  if (hasMoreThan(parsedTokens, /\w+|\S/g, text)) {
    throw new UnreadableError(
      path,
      `It is over the limit of ${parsedTokens} words and signs for parsing.`,
    );
  }
  refuseIfNoRoom(path, memoryToParse(text));
}

export function refuseIfTooManyValues({ path, text, refuseIfLate }: Document): void {
  refuseIfLate?.();
  const most = isLockfile(path) ? LIMITS.lockfileValues : LIMITS.jsonValues;
  if (hasMoreThan(most, /[,[{]/g, text)) {
    throw new UnreadableError(path, `It is over the limit of ${most} values.`);
  }
  refuseIfNoRoom(path, memoryToParse(text));
}

function memoryToParse(text: string): number {
  return Math.min(text.length * LIMITS.memory.characterBytes, LIMITS.memory.parseBytes);
}

function hasMoreThan(most: number, pattern: RegExp, text: string): boolean {
  return text.length > most && countUpTo(most + 1, pattern, text) > most;
}

/** Counts the matches of a global pattern without keeping them. */
export function countUpTo(most: number, pattern: RegExp, text: string): number {
  let found = 0;
  while (found < most && pattern.test(text)) found++;
  return found;
}
