import { testRule } from "../../test/support/test-rule.js";
import { json } from "../../test/support/text.js";
import { lookalikeName } from "./lookalike-name.js";

const npm = (...names: string[]) => ({
  "package.json": json({ dependencies: Object.fromEntries(names.map((name) => [name, "1.0.0"])) }),
});
const meaning = (name: string) => ({
  fix: `If you mean \`${name}\`, correct the name. If not, check who publishes this package.`,
});

testRule(lookalikeName, {
  flagged: {
    "swapped, dropped and doubled letters": {
      after: npm("lodahs", "expres", "axioss"),
      finds: ["lodash", "express", "axios"].map(meaning),
    },
    "separators and scopes": {
      after: npm("crossenv", "types-node"),
      finds: ["cross-env", "@types/node"].map(meaning),
    },
    Python: { after: { "requirements.txt": "Reqeusts==2.0\n" }, finds: meaning("requests") },
    Go: {
      after: { "go.mod": "require github.com/boltdb-go/bolt v1.3.1\n" },
      finds: meaning("github.com/boltdb/bolt"),
    },
  },
  quiet: {
    "popular names that are alike": { after: npm("preact", "react", "mysql2") },
    "a sibling in the same scope": { after: npm("@types/nodes") },
    "an old dependency": { before: npm("lodahs"), after: npm("ms", "lodahs") },
    "another spelling of the same Python name": {
      after: { "requirements.txt": "Typing_Extensions\n" },
    },
    "a Go module's next version": {
      after: { "go.mod": "require github.com/go-chi/chi/v5 v5.0.0\n" },
    },
  },
});
