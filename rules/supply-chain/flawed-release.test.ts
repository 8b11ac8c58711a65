import { testRule } from "../../test/support/test-rule.js";
import { json } from "../../test/support/text.js";
import { flawedRelease } from "./flawed-release.js";

const remote = (range: string) => ({
  "package.json": json({ dependencies: { "mcp-remote": range } }),
});

testRule(flawedRelease, {
  flagged: {
    "a step back": {
      before: remote("0.1.16"),
      after: remote("0.1.15"),
      finds: { line: 3, advisories: ["CVE-2025-6514"] },
    },
    "a Python ceiling": {
      after: { "requirements.txt": "mcp>=1.2,<1.20\n" },
      finds: { fix: "Allow 1.23.0 or later." },
    },
    "a Go module": {
      after: { "go.mod": "require github.com/opencontainers/runc v1.1.11\n" },
      finds: { line: 1 },
    },
  },
  quiet: {
    "a range that takes in the fix": {
      after: { ...remote("^0.1.2"), "requirements.txt": "mcp~=1.9\n" },
    },
    "a tag": { after: remote("latest") },
    "a release from before the flaw": { after: remote("0.0.4") },
    "a step between affected releases": { before: remote("0.1.1"), after: remote("0.1.2") },
  },
});
