/** Why a store takes no writes, in words for its operator. */
export interface Trouble {
  cause: string;
  nextStep: string;
}

const FULL: Trouble = {
  cause: "the database's disk is full",
  nextStep: "Free space on the database's disk, or enlarge it. A running Remit then recovers.",
};
const REFUSED: Trouble = {
  cause: "the database's disk refuses writes",
  nextStep:
    "Check whether the disk is full, over its quota or failing. A running Remit then recovers.",
};
const READ_ONLY: Trouble = {
  cause: "the database is read-only",
  nextStep: "Make it writable. A hosted database may turn read-only when its disk is full.",
};

/** By the start of the error's code: SQLite's, PostgreSQL's, and the system's. */
const TROUBLES: [RegExp, Trouble][] = [
  [/^(SQLITE_FULL|53100|ENOSPC)/, FULL],
  [/^(SQLITE_IOERR|58030|EDQUOT|EFBIG)/, REFUSED],
  [/^(SQLITE_READONLY|25006|EROFS)/, READ_ONLY],
];

interface Wrapped {
  code?: unknown;
  cause?: unknown;
  errors?: unknown[];
}

/** Looks inside wrapped errors too, as Probot gathers those of its handlers into one. */
export function troubleOf(error: unknown): Trouble | undefined {
  if (typeof error !== "object" || error === null) return undefined;
  const { code, cause, errors } = error as Wrapped;
  const known = TROUBLES.find(([pattern]) => pattern.test(String(code)));
  return known?.[1] ?? troubleOf(errors?.[0] ?? cause);
}
