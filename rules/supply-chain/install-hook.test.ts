import { testRule } from "../../test/support/test-rule.js";
import { json } from "../../test/support/text.js";
import { installHook } from "./install-hook.js";

const yarn = (version: string) => ({
  ".yarnrc.yml": `yarnPath: .yarn/releases/yarn-${version}.cjs\n`,
});
const RELEASE = ".yarn/releases/yarn-4.1.0.cjs";
const SETUP = 'import os\nfrom setuptools import setup\nsetup(name="a")\n';

testRule(installHook, {
  flagged: {
    "a Yarn plugin": {
      after: { ".yarnrc.yml": "plugins:\n  - path: tools/hook.cjs\n    spec: hook\n" },
      finds: { line: 2, level: "review" },
    },
    "Yarn 1's path": { after: { ".yarnrc": 'yarn-path "./tools/yarn.js"\n' }, finds: { line: 1 } },
    "an upgrade of Yarn": { before: yarn("4.1.0"), after: yarn("4.2.0"), finds: { level: "warn" } },
    "an edit to Yarn itself": {
      before: { [RELEASE]: "a()" },
      after: { [RELEASE]: "a();b()" },
      finds: { path: RELEASE },
    },
    "preloaded code": {
      after: { ".npmrc": "fund=false\r\nnode-options = --require ./a.js\r\n" },
      finds: { line: 2 },
    },
    "another git": { after: { ".npmrc": "git=./tools/git.sh\n" }, finds: { level: "review" } },
    "a lifted ban": {
      before: { ".npmrc": "ignore-scripts=true\n" },
      after: { ".npmrc": null },
      finds: { side: "base", line: 1 },
    },
    "a pnpmfile": {
      after: { ".pnpmfile.cjs": "module.exports = {};\n" },
      finds: { level: "review" },
    },
    "one trusted dependency": {
      after: { "package.json": json({ trustedDependencies: ["sharp"] }) },
      finds: { level: "warn" },
    },
    "a command in setup.py": {
      before: { "setup.py": SETUP },
      after: { "setup.py": `${SETUP}os.system("make")\n` },
      finds: { line: 4 },
    },
  },
  quiet: {
    "ordinary settings": {
      after: {
        ".npmrc": "node-options=--max-old-space-size=4096\nscript-shell=/bin/bash\n# git=./a\n",
        ".yarnrc.yml": "nodeLinker: pnp\n",
      },
    },
    "a new ban": { after: { ".npmrc": "ignore-scripts=true\n" } },
    "a module that is only called setup.py": {
      after: { "cli/setup.py": 'import os\nos.system("make")\n' },
    },
  },
});
