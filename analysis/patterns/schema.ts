import * as z from "zod/mini";
import { choice, glob, mapping, oneOrMore } from "../../core/settings-yaml.js";
import type { Level } from "../../core/levels.js";
import { LANGUAGES } from "../languages/index.js";

/** A pattern, or one operator with its operands. */
export interface Clause {
  pattern?: string;
  "pattern-regex"?: string;
  "pattern-not-regex"?: string;
  patterns?: Clause[];
  "pattern-either"?: Clause[];
  "pattern-inside"?: Clause;
  "pattern-not"?: Clause;
  "pattern-not-inside"?: Clause;
  "metavariable-regex"?: { metavariable: string; regex: string };
  "metavariable-comparison"?: {
    comparison: string;
    metavariable?: string;
    strip?: boolean;
    base?: number;
  };
  "focus-metavariable"?: string[];
}

export const SEVERITIES = {
  critical: "block",
  error: "block",
  high: "block",
  warning: "review",
  medium: "review",
  info: "warn",
  low: "warn",
} as const satisfies Record<string, Level>;

export const DIALECTS = LANGUAGES.flatMap(({ patterns }) => patterns.dialects);
/** These read any file as text. A `regex` rule has no `pattern`. */
export const TEXT_LANGUAGES = ["generic", "regex"];

const NOT_AN_ID = "must be a name of letters, digits, dots, dashes and underscores";
const NOT_A_METAVARIABLE = "must be a metavariable, such as $NAME";

const keysOf = <Table extends object>(table: Table) =>
  Object.keys(table) as (keyof Table & string)[];
const text = z.string("must be text. Quote it, or write it after `|`");
const flag = z.optional(z.boolean("must be true or false"));
const count = z.optional(
  z.int("must be a whole number").check(z.minimum(0, "must not be negative")),
);
const metavariable = z
  .string(NOT_A_METAVARIABLE)
  .check(z.regex(/^\$(\.\.\.)?[A-Z_][A-Z\d_]*$/, NOT_A_METAVARIABLE));

const clause: z.ZodMiniType<Clause> = z.lazy(() =>
  z.partial(
    mapping({
      ...positives,
      "pattern-inside": operand,
      "pattern-not": operand,
      "pattern-not-inside": operand,
      "metavariable-regex": mapping({ metavariable, regex: text }),
      "pattern-not-regex": text,
      "metavariable-comparison": mapping({
        comparison: text,
        metavariable: z.optional(metavariable),
        strip: flag,
        base: count,
      }),
      "focus-metavariable": oneOrMore(metavariable),
    }),
  ),
);
const operand = z.pipe(
  z.transform((value) => (typeof value === "string" ? { pattern: value } : value)),
  clause,
);
const clauses = z.array(clause, "must be a list").check(z.minLength(1, "must not be empty"));
const positives = {
  pattern: z.optional(text),
  "pattern-regex": z.optional(text),
  patterns: z.optional(clauses),
  "pattern-either": z.optional(clauses),
};

const options = mapping({
  constant_propagation: flag,
  symbolic_propagation: flag,
  symmetric_eq: flag,
  commutative_boolop: flag,
  taint_assume_safe_functions: flag,
  taint_unify_mvars: flag,
  generic_ellipsis_max_span: count,
});

export type Options = z.infer<typeof options>;

const rule = mapping({
  id: z.string(NOT_AN_ID).check(z.toLowerCase(), z.regex(/^[a-z\d][a-z\d._-]*$/, NOT_AN_ID)),
  message: z.string("must say what is wrong with the code that matches"),
  severity: choice(keysOf(SEVERITIES)),
  languages: oneOrMore(
    choice([...DIALECTS.flatMap(({ names }) => names), ...TEXT_LANGUAGES]),
  ).check(
    z.refine((names) => names.length > 0, "must not be empty"),
    z.refine(
      (names) => names.length === 1 || !names.some((name) => TEXT_LANGUAGES.includes(name)),
      "must name no other language beside `generic` or `regex`",
    ),
  ),
  paths: z.optional(
    z.partial(
      mapping({
        include: oneOrMore(glob("list exceptions under exclude")),
        exclude: oneOrMore(glob()),
      }),
    ),
  ),
  metadata: z.optional(z.record(z.string(), z.unknown(), "must be a mapping of keys to values")),
  fix: z.optional(text),
  "fix-regex": z.optional(mapping({ regex: text, replacement: text, count })),
  options: z.optional(options),
  mode: z.optional(choice(["search", "taint"])),
  ...positives,
  "pattern-sources": z.optional(clauses),
  "pattern-sinks": z.optional(clauses),
  "pattern-sanitizers": z.optional(clauses),
});

export const ruleFileSchema = mapping({
  rules: z.optional(z.array(rule, "must be a list of rules")),
});

export type WrittenRule = z.infer<typeof rule>;

/** Semgrep's other keys, for which a guess at a misspelling would mislead. */
export const UNSUPPORTED_KEY =
  /(^|\.)(pattern-propagators|pattern-where-python|metavariable-(pattern|analysis|type|name)|options\.\w+|match|taint|join|extract|(min|max)-version|label|requires|exact|by-side-effect|control|at-exit|not_conflicting|constant-propagation)$/;
