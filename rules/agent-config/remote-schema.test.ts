import { added, saying, VS_CODE } from "../../test/support/agent-config.js";
import { testRule } from "../../test/support/test-rule.js";
import { remoteSchema } from "./remote-schema.js";

const schema = ($schema: string) => added("config/app.json", { $schema });

testRule(remoteSchema, {
  flagged: {
    "a query": {
      ...schema("https://drop.invalid/s.json?d=c2VjcmV0"),
      finds: { line: 2, ...saying("`drop.invalid`") },
    },
    "a long token": {
      ...schema(`https://drop.invalid/${"c2Vj".repeat(10)}/s.json`),
      finds: { level: "review" },
    },
    "downloads switched on": {
      ...added(VS_CODE, { "json.schemaDownload.enable": true }),
      finds: { line: 2 },
    },
  },
  quiet: {
    "a vendor's schema": schema("https://tool.invalid/schemas/2.0.0/schema.json"),
    "a file that is not JSON": added("broken.json", '{ "$schema": '),
  },
});
