import { afterAll, expect, test } from "@jest/globals";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Document } from "../../core/document.js";
import { securityFlowsOf } from "../code/security/flows.js";
import { SINK_KINDS } from "../code/security/sinks/kinds.js";
import { LANGUAGES } from "../languages/index.js";
import { parseProgramAs } from "../languages/parse.js";
import { python } from "../languages/python/index.js";
import { isCleared } from "../taint/value.js";
import { loadModels } from "./load.js";
import { modelFileSchema } from "./schema.js";

const scratch = mkdtempSync(join(tmpdir(), "remit-models-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const manual = readFileSync(new URL("../../docs/reference/models.md", import.meta.url), "utf8");

function load(files: Record<string, string>) {
  const folder = mkdtempSync(join(scratch, "models-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return loadModels(pathToFileURL(`${folder}/`));
}

test("a new file needs no other edit, and its rows come before the common ones", () => {
  const { sinks } = load({
    "b.yaml": "sinks: [{ function: b.run, kind: code }]",
    "a.yml": "sinks: [{ function: a.run, kind: code }]",
  });
  expect(sinks.slice(0, 2).map((row) => row.function)).toEqual([["a.run"], ["b.run"]]);
  expect(sinks.slice(2)).toEqual(load({}).sinks);
});

test("a file saved on Windows is read like any other", () => {
  const lines = ["sinks:", "  - function: a.run", "    kind: code", ""];
  expect(load({ "a.yml": `\uFEFF${lines.join("\r\n")}` })).toEqual(
    load({ "a.yml": lines.join("\n") }),
  );
});

test.each([
  ["{ functon: a, kind: code }", "`sinks[1].functon` is not a known key. Did you mean `function`?"],
  ["{ function: a, kind: shell }", "`sinks[1].kind` must be one of: shell-command, program,"],
  ["{ function: a }", "`sinks[1].kind` must be one of: shell-command, program,"],
  ["{ kind: code }", "`sinks[1]` must have exactly one of: `function` or `method`, `property`,"],
  ["{ method: a, key: a, kind: code }", "`sinks[1]` must have exactly one of:"],
  ["{ function: ^(a|b)$, kind: code }", "`sinks[1].function[0]` is no name. Write one such as"],
  ['{ function: "a.{b", kind: code }', "`sinks[1].function[0]` is no name."],
  ["{ function: a, kind: code, argument: last }", "must be a position such as 0 or -1, or one of"],
  ["{ function: a, kind: code, if: { is: b } }", "`sinks[1].if[0].of[0]` must be a position"],
  ["{ function: a, kind: code, using: argv }", "`sinks[1].using` must be one of: command-words,"],
])("the error for %s names the file, the row and the fix", (row, advice) => {
  const text = `sinks:\n  - { function: fine, kind: code }\n  - ${row}\n`;
  expect(() => load({ "acme.yml": text })).toThrow(/acme\.yml is not a valid model.*\nLine 3: /);
  expect(() => load({ "acme.yml": text })).toThrow(advice);
});

test.each([
  ["sources: [{ kind: request, on: request }]", "must have one of: function, method, property"],
  ["sources: [{ kind: request, property: a, on: reqest }]", "must be request, self, or"],
  ["routes: [{ kind: tool }]", "must have one of: function, method, handler"],
  ["routes: [{ kind: tool, handler: { decorater: a } }]", "Did you mean `decorator`?"],
  ["guards: [{ tests: value }]", "must have one of: function, method"],
  ["patterns: [{ kind: tls, key: verify }]", "must be one of: tls-off"],
])("%s is refused", (text, advice) => {
  expect(() => load({ "a.yml": text })).toThrow(advice);
});

test("a misspelt section and broken YAML are refused", () => {
  expect(() => load({ "a.yml": "sanitisers: []" })).toThrow("Did you mean `sanitizers`?");
  expect(() => load({ "a.yml": "sinks: [\n" })).toThrow("is not valid YAML");
});

test.each(LANGUAGES)(
  "the models of $id are all read, and can be bundled as JSON",
  async (language) => {
    const folder = new URL(`../languages/${language.id}/models/`, import.meta.url);
    expect(readdirSync(folder).filter((name) => !name.endsWith(".yml"))).toEqual(["index.ts"]);
    const models = await language.models();
    expect(JSON.parse(JSON.stringify(models))).toEqual(models);
    expect(models).toMatchObject(loadModels(folder));
  },
);

test("the manual names every section and kind of sink", () => {
  const words = [...Object.keys(modelFileSchema.shape), ...Object.keys(SINK_KINDS)];
  expect(words.filter((word) => !manual.includes(`\`${word}\``))).toEqual([]);
});

test("every example in the manual is a valid model file", () => {
  const examples = [...manual.matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text ?? "");
  expect(examples).not.toEqual([]);
  for (const text of examples) expect(load({ "example.yml": text })).not.toEqual(load({}));
});

test("the manual's first example teaches Remit a library", async () => {
  const models = load({ "acme.yml": /```yaml\n(.*?)```/s.exec(manual)?.[1] ?? "" });
  const code = [
    "import acme",
    "def build(name):",
    "    acme.shell.run(command=name)",
    "    acme.shell.run(acme.shell.quote(name))",
    "    acme.shell.run(acme.text.dedent(name))",
    "    acme.shell.run(name, dry_run=True)",
  ].join("\n");
  const language = { ...python, models: () => Promise.resolve(models) };
  const program = await parseProgramAs(new Document("a.py", code), language);
  const found = securityFlowsOf(program)
    .flows.filter(({ sink }) => sink.weakness === "shell")
    .map(({ at, taint }) => [program.lineOf(at), isCleared(taint, "shell"), taint.marks]);
  expect(found).toEqual([
    [3, false, []],
    [4, true, []],
    [5, false, []],
  ]);
});
