/** The sections for the rules about protections that need no flow. See docs/reference/models.md. */
import * as z from "zod/mini";
import { choice } from "../../core/settings-yaml.js";
import { nameLists, names, rows, text } from "./fields.js";
import { operands, placed } from "./sink-sections.js";

const someNames = z.optional(names);

const ACCESS_KINDS = [
  "endpoint",
  "middleware",
  "chained",
  "identity",
  "permission",
  "path-rule",
  "chain-middleware",
  "group",
  "layer",
  "dependency",
  "requirement",
  "registers-at-once",
  "whole-app",
] as const;

/** The kinds of setting, by what the rules that read them are about. */
const SETTING_KINDS = {
  origins: ["reflected-origin", "wildcard-origin", "credentials"],
  forgery: ["csrf-off", "csrf-exempt", "csrf-on"],
  cookies: ["cookie-not-secure", "cookie-readable", "cookie-flag-on"],
  debugging: ["debug-on"],
  tokens: ["unverified-token", "unsigned-token", "verified-token"],
} as const;

export const PROTECTION_SECTIONS = {
  access: placed({ kind: choice(ACCESS_KINDS) }),
  views: rows({ named: someNames, takes: someNames, extends: someNames, path: someNames }),
  ...nameLists("identity-words", "permission-words", "not-guard-words", "guarded-router-words"),
  ...nameLists("checking-verbs", "identity-calls", "public-markers", "public-route-words"),
  ...nameLists("unauthenticated-answers", "forbidden-answers", "caller-words", "app-wide-files"),
  ...nameLists("extractor-methods"),
  ...nameLists("guard-types", "current-caller-words", "always-public-routes", "path-decorators"),

  settings: placed({
    kind: choice(Object.values(SETTING_KINDS).flat()),
    argument: z._default(operands, ["0"]),
    equals: someNames,
    within: someNames,
    "unless-near": someNames,
    suggest: z.optional(text),
  }),
  ...nameLists("fallback-readers", "protective-switches", "permissive-switches"),
  ...nameLists("development-words", "production-words", "cookieless-route-words"),

  ...nameLists("secret-names", "not-secret-words", "value-keeping-calls", "hiding-words"),
  ...nameLists("signature-names", "verifying-words", "certificate-checkers"),
  ...nameLists("empty-tests", "filled-tests"),
};
