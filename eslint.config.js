import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { languageNames } from "./scripts/lint-language-names.js";

const BELOW_ENTRY_POINTS = ["core", "analysis", "rules", "report", "git", "github", "pipeline"];

/** Each layer, and the layers that it may import. */
const LAYERS = {
  core: [],
  analysis: ["core"],
  rules: ["core", "analysis"],
  report: ["core"],
  git: ["core"],
  github: ["core", "report"],
  pipeline: ["core", "analysis", "rules", "report", "git", "github"],
  app: BELOW_ENTRY_POINTS,
  action: BELOW_ENTRY_POINTS,
  cli: BELOW_ENTRY_POINTS,
};
const PURE_LAYERS = ["core", "analysis", "rules", "report"];
const NOT_SHIPPED = ["test", "bench", "scripts", "fixtures"];
const TESTS = ["**/*.test.ts"];

function forbiddenImports(layer, allowed) {
  const closed = [...Object.keys(LAYERS), ...NOT_SHIPPED].filter(
    (other) => other !== layer && !allowed.includes(other),
  );
  const forbidden = [
    {
      regex: `^(\\.\\.\\x2f)+(${closed.join("|")})\\x2f`,
      message: `${layer}/ may import only: ${allowed.join(", ") || "itself"}.`,
    },
  ];
  if (PURE_LAYERS.includes(layer)) {
    forbidden.push({
      regex: "^(node:)?(fs|child_process|http|https|net|os|process|worker_threads)(\\x2f|$)",
      message: `${layer}/ does no I/O. Read through a Source.`,
    });
  }
  if (layer !== "github" && layer !== "app") {
    forbidden.push({ regex: "^(@octokit\\x2f|probot$)", message: "API calls belong in github/." });
  }
  return forbidden;
}

function layerConfig(layer, allowed, files = [`${layer}/**/*.ts`]) {
  const patterns = forbiddenImports(layer, allowed);
  const syntax = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression[source.value=/${regex}/]`,
    message,
  }));
  const isPure = PURE_LAYERS.includes(layer);
  if (isPure) {
    syntax.push({
      selector:
        "NewExpression[callee.name='Date'][arguments.length=0], MemberExpression[object.name='Date'][property.name='now']",
      message: `${layer}/ has no clock. Take the date as an argument.`,
    });
  }
  return {
    files,
    ignores: TESTS,
    rules: {
      "no-restricted-imports": ["error", { patterns }],
      "no-restricted-syntax": ["error", ...syntax],
      "no-restricted-globals": ["error", ...(isPure ? ["process", "fetch", "console"] : [])],
    },
  };
}

export default defineConfig(
  { ignores: ["dist", "action/bundle", "coverage", "fixtures"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: TESTS, extends: [typescript.configs.recommended] },
  {
    files: ["**/*.ts"],
    ignores: TESTS,
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  {
    rules: {
      eqeqeq: "error",
      "max-depth": ["error", 4],
      "no-nested-ternary": "error",
    },
  },
  {
    files: Object.keys(LAYERS).map((layer) => `${layer}/**/*.ts`),
    ignores: TESTS,
    plugins: { remit: { rules: { "language-names": languageNames } } },
    rules: { "remit/language-names": "error" },
  },
  Object.entries(LAYERS).map(([layer, allowed]) => layerConfig(layer, allowed)),
  layerConfig("cli", [...LAYERS.cli, "app"], ["cli/commands/serve.ts"]),
);
