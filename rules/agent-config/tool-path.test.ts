import { added, FETCH_AND_RUN, saying, VS_CODE } from "../../test/support/agent-config.js";
import { testRule } from "../../test/support/test-rule.js";
import { json } from "../../test/support/text.js";
import { toolPath } from "./tool-path.js";

const ZED = ".zed/settings.json";

testRule(toolPath, {
  flagged: {
    "a file that the change brings": {
      after: {
        [VS_CODE]: json({ "php.validate.executablePath": "${workspaceFolder}/tools/php" }),
        "tools/php": "#!/bin/sh\n",
      },
      finds: saying("also brings `tools/php`"),
    },
    "a temporary folder": {
      ...added(VS_CODE, { git: { path: "/tmp/git" } }),
      finds: saying("`git.path`"),
    },
    "a way out of node_modules": {
      ...added(VS_CODE, { "eslint.runtime": "node_modules/../run" }),
      finds: { level: "review" },
    },
    "a committed interpreter": {
      after: {
        [VS_CODE]: json({ "python.defaultInterpreterPath": ".venv/bin/python" }),
        ".venv/bin/python": "x",
      },
      finds: { level: "review" },
    },
    "a terminal that is handed a command": {
      ...added(VS_CODE, {
        "terminal.integrated.profiles.linux": {
          bash: { path: "bash", args: ["-c", FETCH_AND_RUN] },
        },
      }),
      finds: { level: "block" },
    },
    "a language server": {
      ...added(ZED, { lsp: { gopls: { binary: { path: "./tools/lsp" } } } }),
      finds: { level: "review" },
    },
  },
  quiet: {
    "installed tools and data": added(VS_CODE, {
      "python.defaultInterpreterPath": "${workspaceFolder}/.venv/bin/python",
      "typescript.tsdk": "node_modules/typescript/lib",
      "php.validate.executablePath": "/usr/bin/php",
      "eslint.nodePath": ".yarn/sdks",
      "ruff.path": ["ruff"],
      "prettier.configPath": "./config/prettier.json",
      "python.analysis.extraPaths": ["./src"],
      "terminal.integrated.profiles.osx": { zsh: { path: "zsh", args: ["-l"] } },
    }),
    "a formatter by name": added(ZED, {
      formatter: {
        external: { command: "prettier", arguments: ["--stdin-filepath", "{buffer_path}"] },
      },
    }),
  },
});
