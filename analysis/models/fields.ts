/** The parts that the rows of all sections are made of. Keys are in lower case, with hyphens. */
import * as z from "zod/mini";
import { choice, mapping, oneOrMore } from "../../core/settings-yaml.js";
import { WEAKNESSES } from "../code/security/weaknesses.js";

const NAME = /^(?:[^{},\\^|]|\{[^{}\\^|]*\})*$/;
const NAME_ADVICE =
  "is no name. Write one such as `fs.{open,read}*`: no regular expression, and commas only inside one pair of braces. Put quotes around it inside `[…]`";

export const text = z.string("must be text");
export const flag = z.optional(z.boolean("must be true or false"));
export const weakness = choice(WEAKNESSES);

/** One name or a list of them. `isAmong` in `names.ts` matches them. */
export const names = oneOrMore(z.string(NAME_ADVICE).check(z.regex(NAME, NAME_ADVICE)));

/** A section that is one list of names, to which each file may add. */
export const nameList = z._default(names, []);

/** A section of rows, to which each file may add. */
export function rows<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  return z._default(z.array(mapping(shape), "must be a list of rows, each starting with `-`"), []);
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
