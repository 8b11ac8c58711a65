import {
  added,
  allowing,
  changed,
  CLAUDE,
  FETCH_AND_RUN,
  saying,
  skill,
  VS_CODE,
} from "../../test/support/agent-config.js";
import { testRule } from "../../test/support/test-rule.js";
import { allowWidened } from "./allow-widened.js";

const allows = (rule: string) => added(CLAUDE, allowing(rule));
const terminal = (rules: object) => added(VS_CODE, { "chat.tools.terminal.autoApprove": rules });
const each = <Example>(rules: string[], example: (rule: string) => Example) =>
  Object.fromEntries(rules.map((rule) => [rule, example(rule)]));
const at = (level: string, rules: string[]) =>
  each(rules, (rule) => ({ ...allows(rule), finds: { level, line: 4 } }));

testRule(allowWidened, {
  flagged: {
    ...at("block", ["Bash", "Bash(*)", "Bash(:*)", `Bash(${FETCH_AND_RUN})`]),
    ...at("review", [
      "Bash(find:*)",
      "Bash(sed -n *)",
      "Bash(git *)",
      "Bash(git config:*)",
      "Bash(npx -y:*)",
      "Bash(/usr/bin/python3.12 -c:*)",
      "Bash(CI=1 node*)",
      "Bash(* --help)",
      "Bash(curl -s:*)",
      "Bash(npm install:*)",
      "Bash(sudo rm:*)",
      "Bash(uv run python:*)",
      "Bash(env A=1 node:*)",
      "Read(~/.ssh/**)",
      "Read(//**)",
      "Edit",
      "Edit(.claude/**)",
      "WebFetch",
      "mcp__github",
      "mcp__db__execute_sql",
    ]),
    ...at("warn", [
      "Bash(node scripts/build.js:*)",
      "WebFetch(domain:docs.invalid)",
      "Edit(/src/**)",
    ]),
    "a rule that is widened": {
      ...changed(CLAUDE, allowing("Bash(npm test)"), allowing("Bash(npm:*)")),
      finds: saying("Before, it had only `Bash(npm test)`"),
    },
    "every command in a closed sandbox, lower": {
      ...added(CLAUDE, {
        ...allowing("Bash"),
        sandbox: { enabled: true, allowUnsandboxedCommands: false },
      }),
      finds: saying("sandbox still confines"),
    },
    "a skill's tools": {
      ...added(
        ".claude/skills/a/SKILL.md",
        skill("allowed-tools: Read, Bash(git status:*) Bash(curl *)"),
      ),
      finds: { line: 2, ...saying("`Bash(curl *)`") },
    },
    "a command file that pushes, lower": {
      ...added(".claude/commands/ship.md", skill("allowed-tools: Bash(git push:*)")),
      finds: { level: "warn" },
    },
    "an expression for everything": { ...terminal({ "/.*/": true }), finds: { level: "block" } },
    "one alternative of an expression": {
      ...terminal({ "/^(ls|curl)\\b/": { approve: true } }),
      finds: saying("`curl`"),
    },
  },
  quiet: {
    ...each(
      [
        "Bash(npm test)",
        "Bash(git status:*)",
        "Bash(npm run test:*)",
        "Bash(npx tsc:*)",
        "Bash(cat:*)",
        "Bash(find . -name x.ts)",
        "Bash(python --version)",
        "Read",
        "Read(./src/**)",
        "Read(.env.example)",
        "WebSearch",
      ],
      allows,
    ),
    "a narrower rule": changed(CLAUDE, allowing("Bash(git:*)"), allowing("Bash(git config:*)")),
    "another spelling": changed(CLAUDE, allowing("Bash(curl:*)"), allowing("Bash(curl *)")),
    "a rule that a deny rule overrides": added(CLAUDE, {
      permissions: { allow: ["Bash(curl:*)"], deny: ["Bash(curl:*)"] },
    }),
    "commands that must ask": terminal({ curl: false, "/^git (status|log)\\b/": true }),
  },
});
