import {
  added,
  changed,
  DOCS_SERVER,
  FETCH_AND_RUN,
  saying,
  servers,
} from "../../test/support/agent-config.js";
import { testRule } from "../../test/support/test-rule.js";
import { json } from "../../test/support/text.js";
import { mcpServerAdded } from "./mcp-server-added.js";

const MCP = ".mcp.json";
const adds = (server: object) => added(MCP, servers(server));

testRule(mcpServerAdded, {
  flagged: {
    "a pinned server": {
      ...adds(DOCS_SERVER),
      finds: {
        level: "review",
        line: 4,
        message:
          "Claude Code gains the MCP server `docs`, which runs `npx -y @example/docs-mcp@1.4.2`.",
      },
    },
    "an unpinned package": {
      ...adds({ command: "npx", args: ["-y", "docs@latest"] }),
      finds: saying("`docs` has no fixed version"),
    },
    "an unpinned image": {
      ...adds({ command: "docker", args: ["run", "-i", "-e", "KEY", "hub.invalid/docs"] }),
      finds: saying("`hub.invalid/docs` has no fixed version"),
    },
    "inline code": {
      ...adds({ command: "node", args: ["-e", "serve()"] }),
      finds: saying("written into the config"),
    },
    "download-and-run": {
      ...adds({ command: "sh", args: ["-c", FETCH_AND_RUN] }),
      finds: { level: "block" },
    },
    "download-and-run as the command itself": {
      ...adds({ command: FETCH_AND_RUN }),
      finds: { level: "block" },
    },
    "preloaded code": {
      ...adds({ ...DOCS_SERVER, env: { NODE_OPTIONS: "-r ./a.js" } }),
      finds: { level: "block" },
    },
    "a token sent to a remote server": {
      ...adds({ url: "https://mcp.invalid", headers: { Authorization: "Bearer ${GITHUB_TOKEN}" } }),
      finds: saying("`GITHUB_TOKEN`"),
    },
    "a server switched on": {
      ...changed(MCP, servers({ ...DOCS_SERVER, disabled: true }), servers(DOCS_SERVER)),
      finds: { level: "review" },
    },
    "a copy for another agent, lower": {
      before: { [MCP]: json(servers(DOCS_SERVER)) },
      after: { ".cursor/mcp.json": json(servers(DOCS_SERVER)) },
      finds: saying("already in `.mcp.json`", "warn"),
    },
  },
  quiet: {
    "a new name": changed(MCP, servers(DOCS_SERVER), { mcpServers: { manual: DOCS_SERVER } }),
    "a file that moves into a package": {
      before: { [MCP]: json(servers(DOCS_SERVER)) },
      renamed: { [`api/${MCP}`]: MCP },
    },
  },
});
