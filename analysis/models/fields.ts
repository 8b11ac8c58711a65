/** The parts that the rows of all sections are made of. Keys are in lower case, with hyphens. */
import * as z from "zod/mini";
import { choice, mapping } from "../../core/settings-yaml.js";
import { WEAKNESSES } from "../code/security/weaknesses.js";

const NAME = /^(?:[^{},\\^|]|\{[^{}\\^|]*\})*$/;
const NAME_ADVICE =
  "is no name. Write one such as `fs.{open,read}*`: no regular expression, and commas only inside one pair of braces. Put quotes around it inside `[…]`";

export const text = z.string("must be text");
export const flag = z.optional(z.boolean("must be true or false"));
export const weakness = choice(WEAKNESSES);

/** One name or a list of them. `isAmong` in `names.ts` matches them. */
export const names = listOf(z.string(NAME_ADVICE).check(z.regex(NAME, NAME_ADVICE)));

/** A section that is one list of names, to which each file may add. */
export const nameList = z._default(names, []);

export function nameLists<const Key extends string>(...keys: Key[]) {
  return Object.fromEntries(keys.map((key) => [key, nameList])) as Record<Key, typeof nameList>;
}

/** A lone item, a list, or a list of lists, so that a long list can be written in lines. */
export function listOf<Item extends z.ZodMiniType>(item: Item) {
  return z.pipe(
    z.transform((value) => [value].flat(2)),
    z.array(item),
  );
}

/** A section of rows, to which each file may add. `faultOf` says what is wrong with a row as a whole. */
export function rows<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
  faultOf: (row: never) => string | null = () => null,
) {
  const row = mapping(shape).check(({ value, issues }) => {
    const message = faultOf(value as never);
    if (message) issues.push({ code: "custom", message, input: value });
  });
  return z._default(z.array(row, "must be a list of rows, each starting with `-`"), []);
}

/** Which calls a row is about. `matchesCall` in `code/security/calls.ts` tests them. */
export const CALL = {
  /** The qualified name. */
  function: z.optional(names),
  /** The last word of the callee. */
  method: z.optional(names),
  /** The last word of the receiver. */
  receiver: z.optional(names),
  /** Only in a file that imports one of these modules. */
  imports: z.optional(names),
  "ignore-case": flag,
};

export type CallPattern = z.infer<z.ZodMiniObject<typeof CALL>>;
