import { changed, CLAUDE, denying, saying, skill } from "../../test/support/agent-config.js";
import { testRule } from "../../test/support/test-rule.js";
import { json } from "../../test/support/text.js";
import { denyRemoved } from "./deny-removed.js";

const ENV = "Read(./.env)";
const PUSH = "Bash(git push:*)";
const POWERSHELL_PUSH = "PowerShell(git push:*)";
const GEMINI = ".gemini/settings.json";
const excluding = (...exclude: string[]) => ({ tools: { exclude } });

testRule(denyRemoved, {
  flagged: {
    "a rule that is gone": {
      ...changed(CLAUDE, denying(ENV, PUSH), denying(PUSH)),
      finds: { side: "base", line: 4, ...saying("was denied `Read(./.env)`") },
    },
    "a rule that stays only for PowerShell": {
      ...changed(CLAUDE, denying(PUSH, POWERSHELL_PUSH), denying(POWERSHELL_PUSH)),
      finds: saying("was denied `Bash(git push:*)`"),
    },
    "Gemini's shell tool, for an entry that denies nothing": {
      ...changed(GEMINI, excluding("run_shell_command"), excluding("run_shell_command(*)")),
      finds: saying("was denied `run_shell_command`"),
    },
    "a command that Qwen Code excluded": {
      ...changed(".qwen/settings.json", excluding("run_shell_command(sudo)"), {}),
      finds: saying("was denied `run_shell_command(sudo)`"),
    },
    "a narrower rule": {
      ...changed(CLAUDE, denying(PUSH), denying("Bash(git push --force:*)")),
      finds: { level: "review" },
    },
    "a move to ask": {
      ...changed(CLAUDE, denying(PUSH), { permissions: { ask: [PUSH] } }),
      finds: saying("only has to ask"),
    },
    "a move to a key that has no effect": {
      ...changed(CLAUDE, denying(ENV), { "permissions.deny": [ENV] }),
      finds: { side: "base" },
    },
    "a deleted file": {
      before: { [CLAUDE]: json(denying(ENV)) },
      after: { [CLAUDE]: null },
      finds: { path: CLAUDE },
    },
    "a file moved away from the top": {
      before: { [CLAUDE]: json(denying(ENV)) },
      renamed: { [`old/${CLAUDE}`]: CLAUDE },
      finds: { path: CLAUDE },
    },
    "a link that is pointed elsewhere": {
      before: {
        ".claude": { symlink: "a" },
        "a/settings.json": json(denying(ENV)),
        "b/settings.json": "{}",
      },
      after: { ".claude": { symlink: "b" } },
      finds: { path: ".claude", line: null },
    },
    "a twin in other capitals that takes the file's place": {
      before: { [CLAUDE]: json(denying(ENV)) },
      after: { ".Claude/settings.json": "{}" },
      finds: { path: CLAUDE },
    },
    "a secret taken out of an ignore file": {
      ...changed(".cursorignore", "dist/\n.env\n", "dist/\n"),
      finds: { line: 2 },
    },
  },
  quiet: {
    "an entry that Gemini never matched": changed(GEMINI, excluding("run_shell_command(sudo)"), {}),
    "a wider rule": changed(CLAUDE, denying(ENV, PUSH), denying("Read(**/.env*)", "Bash(git *)")),
    "a move from ask to deny": changed(CLAUDE, { permissions: { ask: [PUSH] } }, denying(PUSH)),
    "build output taken out of an ignore file": changed(
      ".cursorignore",
      "dist/\n.env\n",
      ".env*\n",
    ),
    "a subagent that is deleted": {
      before: { ".claude/agents/a.md": skill("disallowedTools: Bash") },
      after: { ".claude/agents/a.md": null },
    },
  },
});
