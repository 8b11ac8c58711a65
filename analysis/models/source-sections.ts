/**
 * The sections that say where input comes from, and which tests make it safe. See
 * docs/reference/models.md.
 */
import * as z from "zod/mini";
import { choice, mapping } from "../../core/settings-yaml.js";
import {
  ROUTE_KINDS,
  SOURCE_KINDS,
  type SourceKind,
  WEAKNESSES,
} from "../code/security/weaknesses.js";
import { CALL, flag, listOf, nameList, nameLists, names, rows, text, weakness } from "./fields.js";
import { CONDITIONS, operands, PLACE } from "./sink-sections.js";

const someNames = z.optional(names);

/** `code/security/declarations.ts` says what each of these reads from a parameter or function. */
const TRAITS = {
  named: someNames,
  binds: someNames,
  type: someNames,
  "type-mentions": someNames,
  default: someNames,
  decorator: someNames,
  modifier: someNames,
  "class-decorator": someNames,
  extends: someNames,
  returns: someNames,
  directive: someNames,
  "file-directive": someNames,
  handles: someNames,
  "passed-to": someNames,
  path: someNames,
};
const sibling = z.optional(mapping(TRAITS));
const declaration = mapping({
  ...TRAITS,
  position: z.optional(z.int("must be a number")),
  exported: flag,
  "top-level": flag,
  "never-called": flag,
  takes: sibling,
  after: sibling,
  unless: z.optional(z.array(mapping(TRAITS), "must be a list")),
});

export type Trait = keyof typeof TRAITS;
export type Declaration = z.infer<typeof declaration>;

const VALUE = {
  ...PLACE,
  on: z.optional(
    z.union(
      [choice(["request", "self"]), declaration],
      "must be request, self, or a description of a parameter",
    ),
  ),
  written: someNames,
  parameter: z.optional(declaration),
};

const ROUTE = {
  kind: choice(ROUTE_KINDS),
  name: z.optional(text),
  ...CALL,
  ...CONDITIONS,
  event: someNames,
  "needs-path": flag,
  decorates: flag,
  handler: z.optional(declaration),
  "handler-key": someNames,
  "other-keys": z.optional(z.array(names, "must be a list")),
  "harmless-segments": someNames,
  "only-listed": flag,
  unlisted: flag,
};

const GUARD = {
  ...CALL,
  ...CONDITIONS,
  tests: choice(["membership", "pattern", "value", "type", "nothing"]),
  clears: z.optional(choice([...WEAKNESSES, "all"])),
  when: flag,
  types: someNames,
  operands: z.optional(operands),
  "pattern-comes-second": flag,
  "list-comes-second": flag,
  anchors: z.optional(choice(["start", "both"])),
};

/** A row that named no code would match nothing, or every call. */
function needsOneOf(...keys: string[]) {
  return (row: Record<string, unknown>) =>
    keys.some((key) => row[key]) ? null : `must have one of: ${keys.join(", ")}`;
}

const faultOf = needsOneOf("function", "method", "property", "parameter");

function faultOfRoute(row: Record<string, unknown>): string | null {
  if (/"handles":|"test":"in-route"/.test(JSON.stringify(row)))
    return "cannot use `handles` or `in-route`, which depend on the routes";
  return needsOneOf("function", "method", "handler", "handler-key")(row);
}

export const SOURCE_SECTIONS = {
  sources: rows(
    {
      kind: choice(Object.keys(SOURCE_KINDS) as SourceKind[]),
      ...VALUE,
      fills: flag,
      clears: z.optional(listOf(weakness)),
    },
    faultOf,
  ),
  requests: rows(VALUE, faultOf),
  "request-globals": nameList,
  "input-annotations": nameList,
  inputs: rows({ parameter: declaration, "checked-by": z.optional(choice(["schema", "type"])) }),
  routes: rows(ROUTE, faultOfRoute),

  guards: rows(GUARD, needsOneOf("function", "method")),
  ...nameLists("guard-functions", "index-finders", "lengths", "path-reducers"),
  ...nameLists("url-hosts", "url-authorities", "url-schemes"),

  // Types and schemas that leave no room for free text.
  ...nameLists("harmless-types", "wrapper-types", "enum-types", "schema-keys"),
  ...nameLists("harmless-schemas", "wrapper-schemas", "alternative-schemas", "object-schemas"),

  // How the solver follows collections and callbacks.
  ...nameLists("built-in-methods", "adding-methods", "mapping-methods", "filtering-methods"),
  ...nameLists("reducing-methods", "iterating-functions", "key-iterating-functions"),
  ...nameLists("list-makers", "text-appenders"),
  ...nameLists("some-item-tests", "every-item-tests", "copying-methods", "exits"),
};
