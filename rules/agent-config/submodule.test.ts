import { added, changed, saying } from "../../test/support/agent-config.js";
import { testRule } from "../../test/support/test-rule.js";
import { submodule } from "./submodule.js";

const FILE = ".gitmodules";
const entry = (path: string, url = "https://git.invalid/team/lib.git") =>
  `[submodule "lib"]\n\tpath = ${path}\n\turl = ${url}\n`;
const blocks = { level: "block" };

testRule(submodule, {
  flagged: {
    "a carriage return": {
      ...added(FILE, entry('"lib\r"')),
      finds: { line: 2, ...saying("`lib\\r`", "block") },
    },
    "a path through a link": {
      after: { [FILE]: entry("A/modules/x"), a: { symlink: ".git" } },
      finds: { advisories: ["CVE-2024-32002"] },
    },
    "a path that leaves": { ...added(FILE, entry("../lib")), finds: blocks },
    "an option as the address": {
      ...added(FILE, entry("lib", "--upload-pack=./a")),
      finds: blocks,
    },
    "a command on update": {
      ...added(FILE, `${entry("lib")}\tupdate = !./a\n`),
      finds: { line: 4 },
    },
    "an agent's folder": {
      ...added(FILE, entry(".claude/skills/lib")),
      finds: { level: "review" },
    },
    "another repository": {
      ...changed(FILE, entry("lib"), entry("lib", "https://git.invalid/other/lib")),
      finds: saying("instead of"),
    },
  },
  quiet: {
    "CRLF line endings": added(FILE, entry("lib").replaceAll("\n", "\r\n")),
    "SSH in place of HTTPS": changed(FILE, entry("lib"), entry("lib", "git@git.invalid:team/lib")),
  },
});
