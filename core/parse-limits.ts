// What a file must pass before any parser is given it.
import type { Document } from "./document.js";
import { UnreadableError } from "./errors.js";
import { isLockfile } from "./file-kinds.js";
import { describeSize, LIMITS } from "./limits.js";
import { refuseIfNoRoom } from "./memory.js";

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
