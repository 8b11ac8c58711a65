import { testRule } from "../../test/support/test-rule.js";
import { json } from "../../test/support/text.js";
import { compromisedRelease } from "./compromised-release.js";

const asks = (name: string, range: string) => ({
  "package.json": json({ devDependencies: { [name]: range } }),
});
const locks = (path: string, source: string, line: number) => ({
  after: { [path]: source },
  finds: { path, line, level: "block" },
});
const HASH = "resolution: {integrity: sha512-AAAA}";

testRule(compromisedRelease, {
  flagged: {
    "a range that starts at it": {
      before: asks("nx", "^21.3.0"),
      after: asks("nx", "^21.5.0"),
      finds: { line: 3, advisories: ["CVE-2025-10894"] },
    },
    "an alias": {
      after: asks("tool", "npm:cline@2.3.0"),
      finds: { advisories: ["GHSA-9ppg-jx86-fqw7"] },
    },
    "go.mod": locks("go.mod", "require github.com/aquasecurity/trivy v0.69.4\n", 1),
    "package-lock.json": locks(
      "package-lock.json",
      json({
        packages: { "node_modules/a/node_modules/@tanstack/history": { version: "1.161.9" } },
      }),
      3,
    ),
    "its first format": locks(
      "package-lock.json",
      json({ dependencies: { a: { dependencies: { nx: { version: "21.5.0" } } } } }),
      5,
    ),
    "pnpm-lock.yaml": locks(
      "pnpm-lock.yaml",
      `lockfileVersion: '9.0'\npackages:\n\n  '@nx/js@21.5.0':\n    ${HASH}\n`,
      4,
    ),
    "pnpm-lock.yaml in another layout": locks(
      "pnpm-lock.yaml",
      `"packages":\n    nx@21.5.0: { ${HASH} }\n`,
      2,
    ),
    "yarn.lock": locks("yarn.lock", 'nx@^21.0.0:\n  version "21.5.0"\n', 1),
    "Yarn 4's lockfile": locks(
      "yarn.lock",
      '"nx@npm:^21":\n  version: 21.5.0\n  resolution: "nx@npm:21.5.0"\n',
      3,
    ),
    "bun.lock": locks(
      "bun.lock",
      '{ "packages": {\n"nx": ["nx@21.5.0", "", {}, "sha512-AAAA"],\n} }',
      2,
    ),
  },
  quiet: {
    "the release next to it": { after: asks("nx", "21.4.1") },
    "a range that only spans it": { after: asks("nx", "^21.0.0") },
    "another package at that version": { after: asks("nx-helper", "21.5.0") },
    "a move away from it": { before: asks("nx", "21.5.0"), after: asks("nx", "21.5.1") },
  },
});
