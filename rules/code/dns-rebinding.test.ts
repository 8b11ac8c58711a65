import { file } from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { dnsRebinding } from "./dns-rebinding.js";

testRule(dnsRebinding, {
  flagged: {
    "the TypeScript transport": {
      after: file(
        "a.ts",
        'import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";',
        "new StreamableHTTPServerTransport({});",
      ),
      finds: { advisories: ["CVE-2025-66414"] },
    },
    "the Python transport": {
      after: file(
        "a.py",
        "from mcp.server import streamable_http",
        "streamable_http.StreamableHTTPServerTransport(None)",
      ),
      finds: { advisories: ["CVE-2025-66416"] },
    },
    FastMCP: {
      after: file("a.py", "from mcp.server.fastmcp import FastMCP", 'mcp.run(transport="sse")'),
      finds: { advisories: ["CVE-2025-66416"] },
    },
  },
  quiet: {
    "protection that is on": {
      after: file(
        "a.ts",
        'import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";',
        "new StreamableHTTPServerTransport({ enableDnsRebindingProtection: true });",
      ),
    },
    "standard input and output": {
      after: file(
        "a.ts",
        'import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";',
        "new StdioServerTransport();",
      ),
    },
  },
});
