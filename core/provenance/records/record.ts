// Authorship records say which agent wrote a commit or its lines. Whoever can push can write one.
import type { Source } from "../../source.js";

export const RECORD_LIMITS = {
  /** The newest ones. */
  commits: 250,
  checkpoints: 100,
  sessionsInCheckpoint: 10,
  traceFiles: 100,
  /** In all those files. */
  traceRecords: 20_000,
  traceCharacters: 4 * 1024 * 1024,
  /** Of notes and checkpoints. GraphQL gives a file of this size whole. */
  bytes: {
    file: 500 * 1024,
    smallFile: 500 * 1024,
    inSmallFiles: 8 * 1024 * 1024,
    inLargeFiles: 0,
  },
  /** In all records together, and again at the head. */
  ranges: 20_000,
  linesInFile: 50_000,
  notices: 3,
} as const;

/** Lines count from 1, and `to` is included. */
export interface LineRange {
  path: string;
  from: number;
  to: number;
}

/** All that is kept of a record. Prompts, transcripts and people's names are left behind. */
export interface Claim {
  /** As the record spells it. It is looked up, and never shown. */
  tool: string | null;
  model: string | null;
  ranges: LineRange[];
}

export interface AuthorshipRecord extends Claim {
  format: "a Git AI note" | "an Agent Trace record" | "an Entire checkpoint";
  /** The commit whose lines the ranges count. Null where that is unclear. */
  commit: string | null;
}

export interface Records {
  records: AuthorshipRecord[];
  /** What could not be read, as sentences. */
  problems: string[];
}

/** The refs of one repository, in which records are kept apart from the code. */
export interface RecordStore extends Pick<Source, "readFiles"> {
  /** The commit that each full ref name points to, or null. */
  findRefs(refs: readonly string[]): Promise<(string | null)[]>;
}

const MODEL_NAME = /^\w[\w .:/@+()[\]-]{0,79}$/;

/** Reports show a model's name, so anything else in its place is dropped. */
export function modelNameOf(text: string | null | undefined): string | null {
  return text && text !== "unknown" && MODEL_NAME.test(text) ? text : null;
}

export function joinRecords(parts: readonly Records[]): Records {
  return {
    records: parts.flatMap(({ records }) => records),
    problems: parts.flatMap(({ problems }) => problems),
  };
}

export function problem(sentence: string): Records {
  return { records: [], problems: [sentence] };
}
