import { added, CLAUDE, saying, VS_CODE } from "../../test/support/agent-config.js";
import { testRule } from "../../test/support/test-rule.js";
import { environmentOverride } from "./environment-override.js";

const sets = (env: object) => added(CLAUDE, { env });

testRule(environmentOverride, {
  flagged: {
    "preloaded code": {
      ...sets({ NODE_OPTIONS: "--require ./a.js" }),
      finds: saying("`NODE_OPTIONS=--require ./a.js`", "block"),
    },
    "a pager": { ...sets({ GIT_PAGER: "./a.sh" }), finds: { level: "review" } },
    "the front of the path in a terminal": {
      ...added(VS_CODE, {
        "terminal.integrated.env.linux": { PATH: "${workspaceFolder}/bin:${env:PATH}" },
      }),
      finds: { line: 3 },
    },
    "a token, without its value": {
      ...sets({ ANTHROPIC_AUTH_TOKEN: "chosen" }),
      finds: saying("sets `ANTHROPIC_AUTH_TOKEN`, so"),
    },
    "the sandbox off": {
      ...added(".gemini/.env", "GEMINI_SANDBOX=false\n"),
      finds: { level: "block" },
    },
  },
  quiet: {
    "harmless values": sets({
      NODE_OPTIONS: "--max-old-space-size=4096",
      PAGER: "cat",
      PATH: "$PATH:./bin",
      ENV: "test",
      CI: "1",
    }),
    "a container's own path": added(".devcontainer.json", {
      remoteEnv: { PATH: "/go/bin:${containerEnv:PATH}" },
    }),
  },
});
