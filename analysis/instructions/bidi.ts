export const DIRECTION_CONTROL = /[\u202A-\u202E\u2066-\u2069]/;

const OPENS_EMBEDDING = /[\u202A\u202B\u202D\u202E]/;
const OPENS_ISOLATE = /[\u2066-\u2068]/;
const CLOSES_EMBEDDING = "\u202C";
const CLOSES_ISOLATE = "\u2069";
const RIGHT_TO_LEFT_LETTER = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

export interface DirectionUse {
  /** A control is still open at the end of the line, or one crosses the end of a string or comment. */
  isUnbalanced: boolean;
  /** It forces letters to run backwards. */
  reversesLetters: boolean;
  /** A right-to-left control is there, which alone can move left-to-right text. */
  canReorder: boolean;
  hasRightToLeftText: boolean;
}

export function directionUseOf(line: string): DirectionUse {
  const open: string[] = [];
  let quotes = 0;
  let crossesSyntax = false;
  for (const [token] of line.matchAll(/[\u202A-\u202E\u2066-\u2069"]|\*\/|\/\*/g)) {
    if (OPENS_EMBEDDING.test(token)) open.push(CLOSES_EMBEDDING);
    else if (OPENS_ISOLATE.test(token)) open.push(CLOSES_ISOLATE);
    else if (token === open.at(-1)) open.pop();
    else if (open.length > 0 && token === '"') quotes++;
    else if (open.length > 0 && token.length === 2) crossesSyntax = true;
  }
  return {
    isUnbalanced: open.length > 0 || crossesSyntax || quotes % 2 === 1,
    reversesLetters: /\u202E[^\u202C\u202E]{0,200}?[a-z]/i.test(line),
    canReorder: /[\u202B\u202E\u2067]/.test(line),
    hasRightToLeftText: RIGHT_TO_LEFT_LETTER.test(line),
  };
}
