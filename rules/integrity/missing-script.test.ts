import { expect } from "@jest/globals";
import { testRule } from "../../test/support/test-rule.js";
import { missingScript } from "./missing-script.js";

const says = (text: string) => expect.stringContaining(text);
const CI = ".github/workflows/ci.yml";
const runs = (command: string) => ({
  [CI]: `on: push\njobs:\n  test:\n    steps:\n      - run: ${command}\n`,
});
const runsAfter = (step: string, command: string) => ({
  [CI]: runs(command)[CI].replace("steps:\n", `steps:\n      - ${step}\n`),
});
const scripts = (table: object, path = "package.json") => ({
  [path]: JSON.stringify({ scripts: table }, null, 2),
});
const BUILD = scripts({ build: "tsc" });
const TOOLS = { "tools/lint.sh": "true\n" };

testRule(missingScript, {
  flagged: {
    "a script that is removed under a workflow": {
      before: { ...runs("yarn sitemap"), ...scripts({ build: "tsc", sitemap: "a" }) },
      after: BUILD,
      finds: {
        path: CI,
        line: 5,
        message: says("`sitemap`, which `package.json` does not define"),
      },
    },
    "a script that never existed": {
      before: BUILD,
      after: runs("npm run lint"),
      finds: { line: 5 },
    },
    "a script that calls a missing one": {
      before: BUILD,
      after: scripts({ build: "tsc", check: "pnpm test:unit" }),
      finds: { path: "package.json", line: 4 },
    },
    "a target that is renamed": {
      before: { ...runs("make lint"), Makefile: "lint:\n\ttrue\n" },
      after: { Makefile: "check:\n\ttrue\n" },
      finds: { path: CI, message: says("the target `lint`") },
    },
    "a file that is not there": {
      before: TOOLS,
      after: runs("bash tools/test.sh"),
      finds: { message: says("`tools/test.sh`") },
    },
    "a file that two steps run": {
      before: TOOLS,
      after: runsAfter("run: bash tools/test.sh", "bash tools/test.sh again"),
      finds: { line: 5 },
    },
    "a file that is deleted under a package script": {
      before: { ...TOOLS, ...scripts({ lint: "./tools/lint.sh" }) },
      after: { "tools/lint.sh": null },
      finds: { path: "package.json", message: says("It was there before") },
    },
  },
  quiet: {
    "a workflow for tags, which may stand on another branch": {
      before: BUILD,
      after: { [CI]: runs("npm run check")[CI].replace("push", "{ push: { tags: [v1.*] } }") },
    },
    "a script of another folder": {
      before: { ...BUILD, ...scripts({ lint: "a" }, "web/package.json") },
      after: runs("cd web && npm run lint"),
    },
    "a script of a workspace": { before: BUILD, after: runs("npm run lint --workspace web") },
    "a program that the runner finds": { before: BUILD, after: runs("pnpm eslint .") },
    "a command that may fail": { before: BUILD, after: runs("npm run lint || true") },
    "a target from an included file": {
      before: { Makefile: "include a.mk\n" },
      after: runs("make lint"),
    },
    "a file that a build makes": { before: BUILD, after: runs("node dist/main.js") },
    "a file that the job writes": { before: TOOLS, after: runs("echo true > a.sh && bash a.sh") },
    "a file that an earlier step generates": {
      before: TOOLS,
      after: runsAfter("run: render tools/test.sh", "bash tools/test.sh"),
    },
    "a file that an earlier step downloads": {
      before: TOOLS,
      after: runsAfter("uses: actions/download-artifact@v4", "bash tools/test.sh"),
    },
    "a script that an earlier step adds": {
      before: BUILD,
      after: runsAfter("run: npm pkg set scripts.lint=eslint", "npm run lint"),
    },
    "a file that is deleted with its use": {
      before: { ...TOOLS, ...runs("bash tools/lint.sh") },
      after: { "tools/lint.sh": null, ...runs("npm ci") },
    },
  },
});
