import { testRule } from "../../test/support/test-rule.js";
import { json } from "../../test/support/text.js";
import { uses, workflow } from "../../test/support/workflow.js";
import { registryChanged } from "./registry-changed.js";

const MIRROR = "https://mirror.invalid/simple";
const flagged = (path: string, source: string, line: number) => ({
  after: { [path]: source },
  finds: { path, line, level: "review" },
});

testRule(registryChanged, {
  flagged: {
    ".npmrc": flagged(".npmrc", `fund=false\n@org:registry = "${MIRROR}"\n`, 2),
    ".yarnrc.yml": flagged(
      ".yarnrc.yml",
      `npmScopes:\n  org:\n    npmRegistryServer: ${MIRROR}\n`,
      3,
    ),
    "bunfig.toml": flagged("bunfig.toml", `[install]\nregistry = "${MIRROR}"\n`, 2),
    publishConfig: flagged("package.json", json({ publishConfig: { registry: MIRROR } }), 3),
    "requirements.txt": flagged("requirements.txt", `six\n--extra-index-url=${MIRROR}\n`, 2),
    "pip.conf": flagged("pip.conf", `[global]\nextra-index-url =\n  ${MIRROR}\n`, 3),
    "pip's proxy": flagged("pip.conf", `[global]\nproxy = ${MIRROR}\n`, 2),
    uv: flagged("pyproject.toml", `[[tool.uv.index]]\nurl = "${MIRROR}"\n`, 2),
    Poetry: flagged("pyproject.toml", `[[tool.poetry.source]]\nurl = "${MIRROR}"\n`, 2),
    "the public registry without encryption": flagged(
      ".npmrc",
      "registry=http://registry.npmjs.org/\n",
      1,
    ),
    "certificate checks off": flagged(".npmrc", "strict-ssl=false\n", 1),
    "one scope's registry made everyone's": {
      before: { ".npmrc": `@org:registry=${MIRROR}\n` },
      ...flagged(".npmrc", `registry=${MIRROR}\n`, 1),
    },
    "Go's proxy in a workflow": {
      after: workflow("push", "- run: go build", "  env:", `    GOPROXY: ${MIRROR},direct`),
      finds: { line: 8 },
    },
  },
  quiet: {
    "the public registry": {
      before: { ".npmrc": `registry=${MIRROR}\n` },
      after: { ".npmrc": "registry=https://registry.npmjs.org/\n" },
    },
    "a second scope on a known host": {
      before: { ".npmrc": `@a:registry=${MIRROR}\n` },
      after: { ".npmrc": `@a:registry=${MIRROR}\n@b:registry=${MIRROR}\n` },
    },
    "a project's own addresses": {
      after: { "pyproject.toml": `[project.urls]\nsource = "${MIRROR}"\n` },
    },
    "another ecosystem's setting, under a tool that means something else by it": {
      after: { "pyproject.toml": `[tool.images]\nregistry = "${MIRROR}"\n` },
    },
    "publishing from a workflow": {
      after: workflow(
        "push",
        ...uses("actions/setup-node@v4", "registry-url: https://npm.pkg.github.com"),
      ),
    },
  },
});
