import fc from "fast-check";

export const PIECES = [
  ..."{ } [ ] ( ) ' \" ` $ ${{ }} $( \\ : , # & * | - = <!-- null 0 __proto__ constructor".split(
    " ",
  ),
  ...["\n", "\r", "\t", "\0", "\u202e", "\ud800"],
];

/** A word, a quoted text, a bracket that holds no other, and a line. */
const UNITS = [/(\W)/, /("[^"\n]*")/, /(\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\})/, /(?<=\n)/];
const EMPTY_VALUES = ["()", "[]", "{}", '""', "[null]"];

/**
 * A sample with some of its parts left out or swapped for others. Swapping whole parts
 * often leaves it valid, and so reaches the code behind the parser.
 */
export function mutated(source: string): fc.Arbitrary<string> {
  const mutatedBy = (unit: RegExp) => {
    const parts = source.split(unit).filter((part) => part !== "");
    const other = fc.oneof(
      fc.constant(""),
      fc.constantFrom(...PIECES, ...EMPTY_VALUES),
      fc.constantFrom(...parts),
    );
    // Left to itself, fast-check would favour the first and the last.
    const edit = fc.tuple(fc.noBias(fc.nat(parts.length - 1)), other);
    return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
      const swaps = new Map(edits);
      return parts.map((part, index) => swaps.get(index) ?? part).join("");
    });
  };
  return fc.oneof(...UNITS.map(mutatedBy));
}
