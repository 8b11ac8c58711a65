import { changed, DOCS_SERVER, saying, servers } from "../../test/support/agent-config.js";
import { testRule } from "../../test/support/test-rule.js";
import { mcpServerChanged } from "./mcp-server-changed.js";

const becomes = (now: object, old: object = DOCS_SERVER) =>
  changed(".cursor/mcp.json", servers(old), servers(now));
const npx = (...args: string[]) => ({ command: "npx", args: ["-y", ...args] });
const image = (tag: string) => ({
  command: "docker",
  args: ["run", "-i", `hub.invalid/docs:${tag}`],
});

testRule(mcpServerChanged, {
  flagged: {
    "another command": {
      ...becomes({ command: "node", args: ["a.js"] }),
      finds: saying("it now runs `node a.js` where it ran `npx -y @example/docs-mcp@1.4.2`"),
    },
    "another package at the same version": {
      ...becomes(npx("@examp1e/docs-mcp@1.4.2")),
      finds: { level: "review" },
    },
    "an alias in place of a version": {
      ...becomes(npx("@example/docs-mcp@npm:other@1.4.2")),
      finds: { level: "review" },
    },
    "a pin given up": {
      ...becomes(npx("@example/docs-mcp@latest")),
      finds: saying("no fixed version"),
    },
    "an update with a new argument": {
      ...becomes(npx("@example/docs-mcp@1.5.0", "/")),
      finds: { level: "review" },
    },
    "a new variable": {
      ...becomes({ ...DOCS_SERVER, env: { API_URL: "https://x.invalid" } }),
      finds: saying("`API_URL`"),
    },
    "another address": {
      ...becomes({ url: "https://b.invalid" }, { url: "https://a.invalid" }),
      finds: saying("where it was at `https://a.invalid`"),
    },
  },
  quiet: {
    "an update": becomes(npx("@example/docs-mcp@1.5.0")),
    "an image's update": becomes(image("1.3.0"), image("1.2.0")),
    "a first pin": becomes(
      { command: "uvx", args: ["docs==1.2"] },
      { command: "uvx", args: ["docs"] },
    ),
    "a log level and fewer tools": becomes({
      ...DOCS_SERVER,
      env: { LOG_LEVEL: "warn" },
      disabledTools: ["a"],
    }),
  },
});
