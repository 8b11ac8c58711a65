import { text } from "./text.js";

export const RULE_PATH = ".github/remit/rules/logging.yml";

export const RULE_FILE = text`
  rules:
    - id: no-print
      message: Log $TEXT, since printed text is lost.
      severity: WARNING
      languages: [python]
      metadata: { cwe: "CWE-778: Insufficient Logging" }
      fix: log.info($TEXT)
      pattern: print($TEXT)
`;
