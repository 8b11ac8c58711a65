import { file } from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { sharedMcpServer } from "./shared-mcp-server.js";

testRule(sharedMcpServer, {
  flagged: {
    "a server at the top of the file": {
      after: file(
        "a.ts",
        'import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";',
        "const server = new McpServer(info);",
        'app.post("/mcp", (req, res) => server.connect(new StreamableHTTPServerTransport({})));',
      ),
      finds: { advisories: ["CVE-2026-25536"] },
    },
  },
  quiet: {
    "a server for each request": {
      after: file(
        "a.ts",
        'import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";',
        'app.post("/mcp", (req, res) => new McpServer(info).connect(new StreamableHTTPServerTransport({})));',
      ),
    },
    "one server on standard input": {
      after: file(
        "a.ts",
        'import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";',
        "const server = new McpServer(info);",
        "server.connect(new StdioServerTransport());",
      ),
    },
  },
});
