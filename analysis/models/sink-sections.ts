/**
 * The sections that say where a value does harm, and what calls do to it. See
 * docs/reference/models.md.
 */
import * as z from "zod/mini";
import { choice, mapping } from "../../core/settings-yaml.js";
import { SINK_KINDS, type SinkKind } from "../code/security/sinks/kinds.js";
import { MARKS, TRUSTS, WEAKNESSES } from "../code/security/weaknesses.js";
import { CALL, flag, listOf, nameLists, names, rows, text, weakness } from "./fields.js";

const OPERAND =
  /^((-?\d+|first|receiver|callee|self|all|from \d+|(keyword|option) \w+)(\.(?=.)|$))+$/;
const OPERAND_ADVICE =
  "must be a position such as 0 or -1, or one of: first, receiver, callee, self, all, from N, keyword NAME, option NAME";
export const operands = listOf(z.coerce.string().check(z.regex(OPERAND, OPERAND_ADVICE)));
const someNames = z.optional(names);
const weaknesses = z.optional(listOf(weakness));
const kind = choice(Object.keys(SINK_KINDS) as SinkKind[]);

const ASPECTS = {
  is: someNames,
  form: someNames,
  named: someNames,
  "made-by": someNames,
  "resolves-to": someNames,
  type: someNames,
  annotated: someNames,
  says: someNames,
  mentions: someNames,
  "set-up-with": someNames,
};
const condition = mapping({
  of: operands,
  ...ASPECTS,
  test: z.optional(
    choice(["global", "pattern", "built-string", "rooted", "returned", "in-route", "not-html"]),
  ),
});

export const CONDITIONS = {
  if: z.optional(listOf(condition)),
  unless: z.optional(listOf(condition)),
};

/** Which code a row is about. `code/security/rows.ts` matches it. */
export const PLACE = {
  ...CALL,
  property: someNames,
  key: someNames,
  "returned-by": someNames,
  ...CONDITIONS,
};

export type Aspect = keyof typeof ASPECTS;
export type Condition = z.infer<typeof condition>;
export type Place = z.infer<z.ZodMiniObject<typeof PLACE>>;

/** Rows that each name one kind of place. One that named none would never match. */
export function placed<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  return rows({ ...PLACE, ...shape }, (row: Place) =>
    [row.function ?? row.method, row.property, row.key, row["returned-by"]].filter(Boolean)
      .length === 1
      ? null
      : "must have exactly one of: `function` or `method`, `property`, `key`, `returned-by`",
  );
}

const SUMMARY = {
  passes: z.optional(operands),
  fields: someNames,
  "field-named-by": z.optional(operands),
  "keeps-shape": flag,
  marks: z.optional(listOf(choice(MARKS))),
  clears: z.optional(listOf(choice([...WEAKNESSES, "all"]))),
  presumes: weaknesses,
  attempts: weaknesses,
  checks: z.optional(operands),
};

export const SINK_SECTIONS = {
  aliases: rows({ module: text, also: names }),
  sinks: placed({
    kind,
    argument: z._default(operands, ["0"]),
    fields: someNames,
    "only-fields": someNames,
    "skip-leading": someNames,
    rest: z.optional(kind),
    pattern: z.optional(operands),
    using: z.optional(
      choice(["command-words", "command-list", "command-builder", "options", "nested-keys"]),
    ),
    from: z.optional(choice(TRUSTS)),
    needs: z.optional(choice(MARKS)),
    "whatever-its-body": flag,
    description: z.optional(text),
  }),
  sanitizers: placed(SUMMARY),
  summaries: placed(SUMMARY),
  guesses: placed(SUMMARY),
  formatters: rows({ function: names, format: z.int("must be a position, such as 0") }),
  "schema-parsers": rows({ ...CALL, "result-field": z.optional(text) }),
  "sanitizer-words": rows({ words: names, presumes: listOf(weakness) }),
  fixes: rows({ weakness, text }),
  "remote-shells": rows({ program: names, after: someNames }),

  // For commands, nested keys and responses.
  ...nameLists("shells", "script-options", "risky-programs", "options-with-a-value"),
  ...nameLists(
    "list-appenders",
    "command-extenders",
    "merge-functions",
    "objects-without-prototype",
  ),
  ...nameLists("content-type-setters", "content-type-properties"),

  // For building, testing and parsing text.
  ...nameLists("joiners", "replacers", "first-only-replacers", "regex-constructors"),
  ...nameLists("prefix-tests", "suffix-tests", "substring-tests", "position-finders"),
  ...nameLists("predicates", "string-functions", "schema-receivers", "schema-functions"),
};
