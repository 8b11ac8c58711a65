import { expect, test } from "@jest/globals";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { isRunnable, languageOfPath, LANGUAGES } from "./index.js";

const FOLDER = fileURLToPath(new URL(".", import.meta.url));
const MEMBERS = Object.keys(LANGUAGES[0]!).sort();

/** The members that the compiler says a language lacks, under the project's own settings. */
function lackedBy(members: string): string[] {
  const stub = join(FOLDER, "stub.ts").replaceAll("\\", "/");
  const text = `import { defineLanguage } from "./language.js"; defineLanguage({ ${members} });`;
  const { config } = ts.readConfigFile(join(FOLDER, "../../tsconfig.json"), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, FOLDER);
  // The names of the members are all in one file, so nothing else is loaded.
  const quick = { ...options, noResolve: true, types: [], lib: ["lib.es5.d.ts"] };
  const host = ts.createCompilerHost(quick);
  host.readFile = (path) => (path === stub ? text : ts.sys.readFile(path));
  const program = ts.createProgram([stub, join(FOLDER, "language.ts")], quick, host);
  const [error] = program.getSemanticDiagnostics(program.getSourceFile(stub));
  const message = ts.flattenDiagnosticMessageText(error?.messageText, "\n");
  const [, list = ""] = /\{ lacks: (.*?); \}/.exec(message) ?? [];
  return (list.match(/\w+/g) ?? []).sort();
}

test("a language that supplies nothing fails to compile, with all that it lacks", () => {
  expect(MEMBERS).toContain("lower");
  expect(lackedBy("")).toEqual(MEMBERS);
});

test("the list shrinks as members are supplied", () => {
  expect(lackedBy('extensions: ["rb"], regex: null')).toEqual(
    MEMBERS.filter((member) => member !== "extensions" && member !== "regex"),
  );
});

test("no two languages claim one extension, or one name in a rule file", () => {
  const extensions = LANGUAGES.flatMap((language) => language.extensions);
  const names = LANGUAGES.flatMap(({ patterns }) =>
    patterns.dialects.flatMap(({ names }) => names),
  );
  expect(new Set(extensions).size).toBe(extensions.length);
  expect(new Set(names).size).toBe(names.length);
});

test.each([
  ["a.PY", "python", true],
  ["a.pyw", "python", true],
  ["a.pyi", "python", false],
  ["a.d.mts", "javascript", false],
  ["a.go/b.txt", undefined, false],
])("%s is in %s, and runs: %s", (path, id, runs) => {
  expect([languageOfPath(path)?.id, isRunnable(path)]).toEqual([id, runs]);
});
