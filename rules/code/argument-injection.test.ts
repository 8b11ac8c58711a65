import {
  BODY_LINE,
  goHandler,
  libraryFunction,
  mcpTool,
  pythonTool,
} from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { argumentInjection } from "./argument-injection.js";

const GIT_HELPER = 'const git = (words) => execFile("git", words);';

testRule(argumentInjection, {
  flagged: {
    "a tool argument as a revision": {
      after: mcpTool('execFile("git", ["diff", name]);'),
      finds: { advisories: ["CVE-2025-68144"] },
    },
    "an appended argument": {
      after: pythonTool(
        'command = ["git", "log"]',
        "command.append(name)",
        "subprocess.run(command)",
      ),
      finds: { level: "review" },
    },
    GitPython: {
      after: pythonTool("repo.git.diff(name)"),
      finds: { level: "review", line: BODY_LINE },
    },
    "GitPython, known by its import": {
      after: pythonTool("import git", "git.Git(ROOT).checkout(name)"),
      finds: { level: "review", line: BODY_LINE + 1 },
    },
    Go: {
      after: goHandler('exec.Command("git", "clone", r.FormValue("url"))'),
      finds: { level: "review", line: BODY_LINE },
    },
    "a word before the end of options, in a list that a helper runs": {
      after: mcpTool(`${GIT_HELPER} git(["diff", name, "--", "src"]);`),
      finds: { level: "review", line: BODY_LINE },
    },
  },
  quiet: {
    "an end of options in a list that a helper runs": {
      after: mcpTool(`${GIT_HELPER} git(["diff", "--", name]);`),
    },
    "an object that is merely called git": {
      after: pythonTool("services.git.describe(name)"),
    },
    "an end of options": {
      after: mcpTool('execFile("git", ["diff", "--", name]);'),
    },
    "the value of an option": {
      after: mcpTool('execFile("git", ["commit", "-m", name, `--author=${name}`]);'),
    },
    "a check for a dash": {
      after: pythonTool(
        'if name.startswith("-"):',
        "    raise ValueError(name)",
        "repo.git.diff(name)",
      ),
    },
    "a library parameter": {
      after: libraryFunction('execFile("git", ["diff", input]);'),
    },
  },
});
