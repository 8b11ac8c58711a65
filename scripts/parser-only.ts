// TypeScript ships as one file of 9 MB, of which parsing needs little. This leaves out the rest.
// `parser-only.test.ts` shows that the bundled parser gives what the whole one gives.
import type { Plugin } from "esbuild";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";

/** The modules of typescript-estree that turn a text into a tree. The others deal with projects. */
const PARSING_MODULES = [
  "ast-converter",
  "check-modifiers",
  "check-syntax-errors",
  "convert",
  "convert-comments",
  "create-program/createSourceFile",
  "create-program/getScriptKind",
  "create-program/shared",
  "getImportClausePhaseModifier",
  "getModifiers",
  "node-utils",
  "parseSettings/createParseSettings",
  "parseSettings/warnAboutTSVersion",
  "source-files",
  "version-check",
];

/** What ts-api-utils uses as it loads, and to find comments. */
const FOR_UTILITIES = [
  "TypeFlags",
  "versionMajorMinor",
  "forEachLeadingCommentRange",
  "forEachTrailingCommentRange",
  "getShebang",
  "isTokenKind",
];

/** Loaded at the start, but called only for a project. */
const PROJECT_MODULES =
  /^(tinyglobby|minimatch|@typescript-eslint\/project-service)$|\/(createIsolatedProgram|createProjectProgram|getWatchProgramsForProjects|useProvidedPrograms|useProgramFromProjectService)$/;

const EXPORTS_END = "module.exports = __toCommonJS(typescript_exports);";
const BODY_END = "// Annotate the CommonJS export names";

/** Statements that fill the editor's tables. While they stand, nothing that they name can be dropped. */
const EDITOR_CALLS = /^(?=(?:registerCodeFix|registerRefactor|__export)\()/gm;
const EDITOR_SECTION = /^\/\/ src\/(?:server|jsTyping|deprecatedCompat)\//;

const CONVERTERS = /typescript-estree[\\/]dist[\\/](convert|check-\w+(-errors)?|node-utils)\.js$/;

export const parserOnly: Plugin = {
  name: "parser-only",
  setup(build) {
    build.onResolve({ filter: PROJECT_MODULES }, ({ path, importer }) =>
      importer.includes("typescript-estree") ? { path, namespace: "left-out" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "left-out" }, () => ({ contents: "" }));
    build.onResolve({ filter: /^typescript$/ }, ({ namespace }) =>
      namespace === "facade" ? undefined : { path: "typescript", namespace: "facade" },
    );
    build.onLoad({ filter: /./, namespace: "facade" }, () => ({
      contents: 'module.exports = require("typescript").default;',
      resolveDir: dirname(fileURLToPath(import.meta.url)),
    }));
    build.onLoad({ filter: CONVERTERS }, async ({ path }) => ({
      contents: withConstantKinds(await readFile(path, "utf8")),
    }));
    build.onLoad({ filter: /typescript[\\/]lib[\\/]typescript\.js$/ }, async ({ path }) => ({
      contents: asModule(await readFile(path, "utf8"), await namesInUse()),
      resolveDir: dirname(path),
    }));
  },
};

/** V8 jumps straight to a numbered case, and would try 150 named ones in turn for each node. */
function withConstantKinds(source: string): string {
  const { SyntaxKind } = createRequire(import.meta.url)(
    "typescript",
  ) as typeof import("typescript");
  return source.replace(
    /(?<=case |[=!]== )(?:ts\.)?SyntaxKind\.(\w+)/g,
    (whole, name: keyof typeof SyntaxKind) =>
      name in SyntaxKind ? String(SyntaxKind[name]) : whole,
  );
}

async function namesInUse(): Promise<Set<string>> {
  const index = import.meta.resolve("@typescript-eslint/typescript-estree");
  const texts = await Promise.all(
    PARSING_MODULES.map((name) => readFile(new URL(`${name}.js`, index), "utf8")),
  );
  return new Set([
    ...(texts.join("\n").match(/(?<=\b(?:ts|typescript_1)\.)\w+/g) ?? []),
    ...FOR_UTILITIES,
  ]);
}

/** The same code at the top of a module with few exports, so that the bundler can drop what is unused. */
function asModule(source: string, names: Set<string>): string {
  const [table = "", rest = ""] = source.split(EXPORTS_END);
  const [body = "", ending] = rest.split(BODY_END);
  if (ending === undefined) {
    throw new Error("TypeScript's bundle has changed its shape. Adapt scripts/parser-only.ts.");
  }
  const exports = [...table.matchAll(/^ {2}(\w+): \(\) => (\w+)/gm)]
    .filter(([, name = ""]) => names.has(name))
    .map(([, name = "", local = ""]) => `${name}: ${local}`);
  const sections = body.split(/^(?=\/\/ src\/)/m).filter((text) => !EDITOR_SECTION.test(text));
  return `${sections.join("").replace(EDITOR_CALLS, "false && ")}\nexport default { ${exports.join(", ")} };`;
}
