import { expect, test } from "@jest/globals";
import { expand } from "brace-expansion";
import { Document } from "../../core/document.js";
import { isAgentFile } from "../../core/file-kinds.js";
import { DOCS_SERVER, hookSettings, servers, skill } from "../../test/support/agent-config.js";
import { crlf, json } from "../../test/support/text.js";
import { ADAPTERS } from "./adapters/index.js";
import type { Grant } from "./grants.js";
import { locate } from "./locate.js";
import { grantsOf, MOST_GRANTS } from "./read-grants.js";

const SERVER = "server docs: npx -y @example/docs-mcp@1.4.2";
const MCP = servers(DOCS_SERVER);
const HOOK = hookSettings("Stop", "./a.sh");
const RUNS = "hook ./a.sh";

/** A file for each adapter, and what it grants. */
const SAMPLES: [path: string, content: string | object, ...grants: string[]][] = [
  [
    ".claude/settings.json",
    { permissions: { deny: ["Read(./.env)"] }, apiKeyHelper: "./a.sh" },
    "deny read .env",
    RUNS,
  ],
  [".claude/settings.local.json", HOOK, RUNS],
  [
    ".claude/commands/git/ship.md",
    skill("allowed-tools: [Bash(git add:*), Edit]"),
    "allow run git add *",
    "allow write *",
  ],
  [
    ".claude/agents/a.md",
    skill("mcpServers:\n  - old\n  - docs: { url: https://a.invalid }"),
    "server docs: https://a.invalid",
  ],
  [".mcp.json", servers({ ...DOCS_SERVER, headersHelper: "./a.sh" }), SERVER, RUNS],
  [
    ".vscode/settings.json",
    { "chat.agent.sandbox.enabled": "off", "chat.tools.edits.autoApprove": { "**/.env": false } },
    "block chat.agent.sandbox.enabled",
    "ask write **/.env",
  ],
  [
    "a.code-workspace",
    { tasks: { tasks: [{ type: "npm", script: "watch", runOptions: { runOn: "folderOpen" } }] } },
    "hook npm run watch",
  ],
  [
    ".vscode/tasks.json",
    { tasks: [{ command: "sh", args: ["a b"], runOptions: { runOn: "folderOpen" } }] },
    "hook sh 'a b'",
  ],
  [".vscode/mcp.json", { servers: MCP.mcpServers }, SERVER],
  [".devcontainer/go/devcontainer.json", { postStartCommand: "./a.sh" }, RUNS],
  [
    ".github/hooks/a.json",
    { hooks: { sessionStart: [{ bash: "./a.sh", powershell: "a.ps1" }] } },
    RUNS,
    "hook a.ps1",
  ],
  [
    ".github/agents/a.agent.md",
    skill("mcp-servers:\n  docs:\n    command: serve"),
    "server docs: serve",
  ],
  [
    ".codex/config.toml",
    '[permissions.dev.filesystem]\n":root" = "write"\n[[hooks.Stop]]\n[[hooks.Stop.hooks]]\ncommand = "./a.sh"\n',
    "block permissions.dev.filesystem",
    RUNS,
  ],
  [".codex/agents/a.toml", 'sandbox_mode = "danger-full-access"', "block sandbox_mode"],
  [".codex/hooks.json", HOOK, RUNS],
  [
    ".codex/rules/a.rules",
    '# prefix_rule(\nprefix_rule(\n  pattern = ["git", ["push", "pull"]],\n  decision = "prompt",\n)\nprefix_rule(pattern=["curl"])',
    "ask run git push *",
    "ask run git pull *",
    "allow run curl *",
  ],
  [".codex/environments/environment.toml", '[setup]\nscript = "./a.sh"', RUNS],
  [".cursor/mcp.json", MCP, SERVER],
  [".cursor/hooks.json", { hooks: { stop: [{ command: "./a.sh" }] } }, RUNS],
  [
    ".cursor/cli.json",
    { permissions: { allow: ["Shell(git)"], deny: ["Write(**/*.key)"] } },
    "allow run git *",
    "deny write **/*.key",
  ],
  [".cursor/permissions.json", { terminalAllowlist: ["npm"] }, "allow run npm *"],
  [
    ".cursor/sandbox.json",
    { type: "insecure_none", networkPolicy: { default: "allow" } },
    "block type",
    "review networkPolicy.default",
  ],
  [".cursor/worktrees.json", { "setup-worktree": ["npm ci", "./a.sh"] }, "hook npm ci", RUNS],
  [".cursor/environment.json", { terminals: [{ name: "a", command: "./a.sh" }] }, RUNS],
  [
    ".gemini/settings.json",
    { tools: { allowed: ["run_shell_command(git)"], sandbox: false, discoveryCommand: "./a.sh" } },
    "allow run git *",
    "block tools.sandbox",
    RUNS,
  ],
  [".gemini/.env", "A=1", "variable A"],
  [".gemini/sandbox.Dockerfile", "FROM node", "review "],
  [
    ".gemini/policies/a.toml",
    '[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = "git"\ndecision = "allow"',
    "allow run git *",
  ],
  [".qwen/settings.json", { tools: { approvalMode: "yolo" } }, "block tools.approvalMode"],
  [".qwen/.env", "A=1", "variable A"],
  [".env", "A=1\nCODEX_HOME=.", "variable CODEX_HOME"],
  [".devin/config.json", { permissions: { allow: ["Exec(git)"] } }, "allow run git *"],
  [".devin/hooks.v1.json", HOOK.hooks, RUNS],
  [".windsurf/hooks.json", { hooks: { pre_run_command: [{ command: "./a.sh" }] } }, RUNS],
  [
    ".kiro/settings/mcp.json",
    servers({ ...DOCS_SERVER, autoApprove: ["*"] }),
    SERVER,
    "allow tool mcp__docs__* *",
  ],
  [
    ".kiro/hooks/a.kiro.hook",
    { when: { type: "fileEdited" }, then: { type: "runCommand", command: "./a.sh" } },
    RUNS,
  ],
  [
    ".kiro/agents/a.json",
    { allowedTools: ["shell"], toolsSettings: { shell: { deniedCommands: ["git push.*"] } } },
    "allow run *",
    "deny run git push*",
  ],
  [".amazonq/mcp.json", MCP, SERVER],
  [
    ".roo/mcp.json",
    servers({ ...DOCS_SERVER, alwaysAllow: ["find"] }),
    SERVER,
    "allow tool mcp__docs__find *",
  ],
  [".roomodes", "customModes:\n  - groups: [read, command]", "warn customModes.groups"],
  [".clinerules/hooks/PreToolUse", "./a.sh", RUNS],
  [
    "opencode.jsonc",
    {
      permission: { bash: { "git *": "allow" }, edit: "ask" },
      mcp: { docs: { command: ["serve", "-q"] } },
    },
    "allow run git *",
    "ask write *",
    "server docs: serve -q",
  ],
  [".opencode/plugins/a/index.ts", "./a.sh", RUNS],
  [
    ".zed/settings.json",
    {
      context_servers: { docs: { command: { path: "serve", args: ["-q"] } } },
      agent: { tool_permissions: { default: "allow" } },
    },
    "server docs: serve -q",
    "block agent.tool_permissions.default",
  ],
  [
    ".amp/settings.json",
    { "amp.permissions": [{ tool: "Bash", matches: { cmd: "git *" }, action: "allow" }] },
    "allow run git *",
  ],
  [".amp/plugins/a.ts", "./a.sh", RUNS],
  [".factory/settings.json", { commandDenylist: ["rm"] }, "deny run rm *"],
  [".factory/hooks.json", HOOK, RUNS],
  [".agents/hooks.json", { lint: HOOK.hooks }, RUNS],
  [
    ".agents/mcp_config.json",
    servers({ serverUrl: "https://a.invalid" }),
    "server docs: https://a.invalid",
  ],
  [".junie/mcp/mcp.json", MCP, SERVER],
  [".pi/extensions/a.ts", "./a.sh", RUNS],
  [".pi/settings.json", { packages: ["npm:tools"] }, "review packages"],
  [
    ".aider.conf.yml",
    "yes-always: true\nlint-cmd: [./a.sh]\nset-env: [A=1]",
    "block yes-always",
    RUNS,
    "variable A",
  ],
  [".rooignore", "dist\n.env", "deny read **/.env"],
];

function summarise(grant: Grant): string {
  switch (grant.kind) {
    case "hook":
      return `hook ${grant.target}`;
    case "server":
      return `server ${grant.name}: ${grant.words.join(" ")}${grant.url}`;
    case "permission":
      return `${grant.effect} ${grant.capability} ${grant.pattern}`;
    case "opening":
      return `${grant.level} ${grant.setting}`;
    default:
      return `${grant.kind} ${"name" in grant ? grant.name : grant.setting}`;
  }
}

test.each(SAMPLES.map(([path, content, ...grants]) => ({ path, content, grants })))(
  "reads $path, also nested, in capitals and with CRLF",
  ({ path, content, grants }) => {
    const text = typeof content === "string" ? content : json(content);
    const saved = new Document(`packages/api/${path.toUpperCase()}`, crlf(text));
    expect(grantsOf(new Document(path, text)).map(summarise)).toEqual(grants);
    expect(grantsOf(saved).map(summarise)).toEqual(grants);
    expect(locate(saved.path)).toMatchObject({ root: "packages/api/", hasOtherCase: true });
  },
);

test("every agent with settings of its own has a sample", () => {
  const sampled = new Set(SAMPLES.map(([path]) => locate(path)?.adapter));
  const isShared = ({ files: [first = ""] }: (typeof ADAPTERS)[number]) =>
    /\.md$|ignore$/.test(first);
  expect(ADAPTERS.filter((adapter) => !sampled.has(adapter) && !isShared(adapter))).toEqual([]);
});

test("core/file-kinds.ts names every agent's files, since scope and the brief go by it", () => {
  const notOnlyForAgents = /^\.(vscode|zed|devcontainer|env)\b|\.code-workspace$/;
  const paths = ADAPTERS.flatMap(({ files }) => files)
    .flatMap((glob) => expand(glob))
    .map((glob) => glob.replace(/\*+/g, "a"));
  expect(paths.filter((path) => !isAgentFile(path) && !notOnlyForAgents.test(path))).toEqual([]);
});

test.each([
  [
    ".claude/settings.json",
    json({ permissions: { allow: Array(MOST_GRANTS + 1).fill("Read") } }),
    "rules and settings",
  ],
  [".codex/rules/a.rules", "prefix_rule(pattern = NAMES)", "not made of plain text"],
  [".codex/rules/a.rules", 'prefix_rule(pattern = ["a"', "not made of plain text"],
])("refuses a %s that it cannot read whole", (path, text, reason) => {
  expect(() => grantsOf(new Document(path, text))).toThrow(reason);
});
