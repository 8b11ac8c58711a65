import { file, libraryFunction } from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { hostPrefixCheck } from "./host-prefix-check.js";

testRule(hostPrefixCheck, {
  flagged: {
    "a prefix with no slash": {
      after: libraryFunction(
        'if (!input.startsWith("https://docs.example.invalid")) throw new Error("no");',
      ),
      finds: { advisories: ["CVE-2026-24052"] },
    },
    "a list of prefixes": {
      after: file(
        "a.js",
        'const SITES = ["https://example.invalid"];',
        "export const isTrusted = (url) => SITES.some((site) => url.startsWith(site));",
      ),
      finds: { level: "warn" },
    },
    "a suffix with no dot": {
      after: file("a.py", "def is_allowed(host):", '    return host.endswith("example.invalid")'),
      finds: { level: "warn" },
    },
  },
  quiet: {
    "a prefix that ends the host": {
      after: libraryFunction(
        'if (!input.startsWith("https://docs.example.invalid/")) throw new Error("no");',
      ),
    },
    "a suffix with a dot": {
      after: file("a.py", "def is_allowed(host):", '    return host.endswith(".example.invalid")'),
    },
    "a choice of icon": {
      after: libraryFunction(
        'return input.startsWith("https://example.invalid") ? "home" : "link";',
      ),
    },
  },
});
