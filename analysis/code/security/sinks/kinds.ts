import type { Mark, Sink, Trust } from "../weaknesses.js";

const also = (reportsFrom: Trust, mark: Mark) => ({ lowerIf: { mark, reportsFrom } });

/** A row of the models names one of these. docs/reference/models.md says what each is for. */
export const SINK_KINDS = {
  // A function that runs the very command that it is given is a wrapper, not a mistake.
  "shell-command": { weakness: "shell", reportsFrom: "remote", ...also("stored", "composed") },
  program: { weakness: "shell", reportsFrom: "remote" },
  "program-argument": { weakness: "shell", reportsFrom: null, isSafeForm: true, isDeep: true },
  option: { weakness: "argument", reportsFrom: "remote" },
  opener: { weakness: "opener", reportsFrom: "remote" },
  code: { weakness: "code", reportsFrom: "stored", ...also("local", "composed") },
  "literal-parser": { weakness: "code", reportsFrom: null, isSafeForm: true },
  template: { weakness: "template", reportsFrom: "remote" },
  deserializer: { weakness: "deserialization", reportsFrom: "stored" },
  "data-parser": { weakness: "deserialization", reportsFrom: null, isSafeForm: true },
  "xml-parser": { weakness: "xml", reportsFrom: "stored" },
  "unhardened-xml-parser": { weakness: "xml", reportsFrom: "caller", dependsOnVersion: true },
  "hardened-xml-parser": { weakness: "xml", reportsFrom: null, isSafeForm: true },
  query: { weakness: "sql", reportsFrom: "remote", ...also("caller", "sql-value") },
  "bound-value": { weakness: "sql", reportsFrom: null, isSafeForm: true, isDeep: true },
  filter: { weakness: "nosql", reportsFrom: "remote", isDeep: true },
  regex: { weakness: "regex", reportsFrom: "remote" },
  "regex-input": { weakness: "match", reportsFrom: null },
  file: { weakness: "path", reportsFrom: "remote" },
  "file-test": { weakness: "path", reportsFrom: "remote", isMinor: true },
  "confined-file": { weakness: "path", reportsFrom: "remote", isSafeForm: true },
  "built-path": { weakness: "path", reportsFrom: null, isMinor: true },
  boundary: { weakness: "boundary", reportsFrom: "remote" },
  markup: { weakness: "html", reportsFrom: "stored" },
  response: { weakness: "html", reportsFrom: "remote", ...also("stored", "html") },
  "plain-text": { weakness: "html", reportsFrom: null, isSafeForm: true },
  link: { weakness: "html", reportsFrom: null, isMinor: true },
  request: { weakness: "request", reportsFrom: "remote" },
  redirect: { weakness: "redirect", reportsFrom: "remote" },
  key: { weakness: "key", reportsFrom: "remote" },
} as const satisfies Record<string, Sink>;

export type SinkKind = keyof typeof SINK_KINDS;
