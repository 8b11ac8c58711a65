/** The sections that say where input comes from, and which tests make it safe. See docs/models.md. */
import * as z from "zod/mini";
import { choice, mapping } from "../../core/settings-yaml.js";
import { ROUTE_KINDS, WEAKNESSES } from "../code/security/weaknesses.js";
import { CALL, flag, nameList, names, rows } from "./fields.js";

const someNames = z.optional(names);

/** `code/security/declarations.ts` says what each of these reads from a parameter or function. */
const TRAITS = {
  named: someNames,
  binds: someNames,
  type: someNames,
  "type-mentions": someNames,
  default: someNames,
  decorator: someNames,
  extends: someNames,
  handles: someNames,
  "passed-to": someNames,
  path: someNames,
};
const sibling = z.optional(mapping(TRAITS));
const declaration = mapping({
  ...TRAITS,
  position: z.optional(z.int("must be a number")),
  exported: flag,
  takes: sibling,
  after: sibling,
  unless: z.optional(z.array(mapping(TRAITS), "must be a list")),
});

export type Trait = keyof typeof TRAITS;
export type Declaration = z.infer<typeof declaration>;

export const SOURCE_SECTIONS = {
  routes: rows({
    kind: choice(ROUTE_KINDS),
    ...CALL,
    event: someNames,
    "needs-path": flag,
    decorates: flag,
    handler: z.optional(declaration),
    "handler-key": someNames,
    "other-keys": z.optional(z.array(names, "must be a list")),
    "harmless-segments": someNames,
    "only-listed": flag,
  }),

  guards: rows({
    ...CALL,
    tests: choice(["membership", "pattern", "value", "type", "nothing"]),
    clears: z.optional(choice([...WEAKNESSES, "all"])),
    when: flag,
    types: someNames,
    "pattern-comes-second": flag,
    anchors: z.optional(choice(["start", "both"])),
  }),
  "guard-functions": nameList,
  "index-finders": nameList,
  lengths: nameList,
  "url-hosts": nameList,
  "url-authorities": nameList,
  "url-schemes": nameList,
  "path-reducers": nameList,

  "harmless-types": nameList,
  "wrapper-types": nameList,
  "enum-types": nameList,
  "harmless-schemas": nameList,
  "wrapper-schemas": nameList,
  "alternative-schemas": nameList,
  "object-schemas": nameList,
  "schema-keys": nameList,

  "built-in-methods": nameList,
  "adding-methods": nameList,
  "mapping-methods": nameList,
  "filtering-methods": nameList,
  "reducing-methods": nameList,
  "iterating-functions": nameList,
  "key-iterating-functions": nameList,
  "some-item-tests": nameList,
  "every-item-tests": nameList,
  exits: nameList,
};
