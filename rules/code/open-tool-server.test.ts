import { file } from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { openToolServer } from "./open-tool-server.js";

testRule(openToolServer, {
  flagged: {
    "every interface": {
      after: file(
        "a.ts",
        'import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";',
        'app.listen(3000, "0.0.0.0");',
      ),
      finds: { advisories: ["CVE-2026-23744"], suggestion: 'app.listen(3000, "127.0.0.1");' },
    },
    "no host, beside a credential for another service": {
      after: file(
        "a.ts",
        'import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";',
        "connect(process.env.TRACKER_TOKEN);",
        "app.listen(process.env.PORT ?? 3000, () => {});",
      ),
      finds: { line: 3, level: "review" },
    },
    "Gin with a bare port": {
      after: file(
        "a.go",
        "package a",
        'import "github.com/mark3labs/mcp-go/server"',
        'func main() { router.Run(":8080") }',
      ),
      finds: { line: 3, level: "review" },
    },
    FastMCP: {
      after: file(
        "a.py",
        "from fastmcp import FastMCP",
        'mcp.run(transport="http", host="0.0.0.0")',
      ),
      finds: { level: "review" },
    },
    "default CORS before a command route": {
      after: file(
        "a.js",
        'import cors from "cors"; import { exec } from "child_process";',
        "app.use(cors());",
        'app.post("/build", (req, res) => exec("make"));',
      ),
      finds: { advisories: ["CVE-2026-22812"] },
    },
    "authentication that is removed": {
      before: file(
        "a.ts",
        'import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";',
        "app.use(requireAuth);",
        'app.listen(3000, "0.0.0.0");',
      ),
      after: file(
        "a.ts",
        'import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";',
        'app.listen(3000, "0.0.0.0");',
      ),
      finds: { side: "base", line: 2 },
    },
  },
  quiet: {
    loopback: {
      after: file(
        "a.ts",
        'import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";',
        'app.listen(3000, "127.0.0.1");',
      ),
    },
    "a token": {
      after: file(
        "a.ts",
        'import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";',
        "app.use(requireBearerAuth());",
        'app.listen(3000, "0.0.0.0");',
      ),
    },
    "a public site": {
      after: file(
        "a.js",
        'import cors from "cors";',
        "app.use(cors());",
        'app.get("/news", (req, res) => res.json([]));',
        'app.listen(80, "0.0.0.0");',
      ),
    },
  },
});
