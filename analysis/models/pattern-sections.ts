/** The sections for the rules that match a shape and need no flow. See docs/reference/models.md. */
import * as z from "zod/mini";
import { choice, mapping } from "../../core/settings-yaml.js";
import { CALL, listOf, nameLists, names, rows, text } from "./fields.js";
import { operands, placed } from "./sink-sections.js";

/** The kinds of pattern, by what the rules that read them are about. */
const KINDS = {
  tls: ["tls-off", "hostname-check-off"],
  randomness: ["predictable-random", "character-at"],
  archives: ["extraction", "safe-extraction"],
  addresses: ["listener", "listener-on-every-address", "environment-default"],
  origins: ["cors", "open-cors", "websocket-server", "origin-check"],
  tools: ["runs-command", "mcp-over-http", "rebinding-protection-off", "shared-server"],
  races: ["exists-test", "link-test", "stat", "missing-file", "file-write", "file-open"],
  paths: ["resolved-path", "character-prefix", "component-prefix"],
  text: ["text-search", "list-size", "replace-first", "replace-all"],
} as const;

export const PATTERN_SECTIONS = {
  patterns: placed({
    kind: choice(Object.values(KINDS).flat()),
    argument: z._default(operands, ["0"]),
    equals: z.optional(names),
    near: z.optional(names),
    "passed-to": z.optional(listOf(mapping(CALL))),
    fix: z.optional(text),
    suggest: z.optional(text),
    advisories: z._default(listOf(text), []),
  }),
  "path-separators": rows({ needs: text, code: text }),
  ...nameLists("unverified-tls", "open-addresses", "tool-libraries", "http-libraries"),
  ...nameLists("authentication-words", "credential-carriers"),
  ...nameLists("host-check-words", "origin-check-words"),
};
