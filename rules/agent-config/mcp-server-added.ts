import { baseCheckout } from "../../analysis/agents/checkout.js";
import { oncePerChange } from "../../analysis/once-per-change.js";
import { type ConfigChange, loadConfigs } from "../../analysis/agents/config-changes.js";
import { ofKind } from "../../analysis/agents/grants.js";
import type { Flag } from "../../core/finding.js";
import { code } from "../../core/prose.js";
import type { ChangeRule, RuleContext } from "../../core/rule.js";
import { forEachConfig } from "./flags.js";
import { describeServer, flagServer, identityOfServer } from "./mcp-servers.js";

export const mcpServerAdded: ChangeRule = {
  id: "agent-config/mcp-server-added",
  title: "New MCP server",
  level: "review",
  fix: "Remove the server, unless the task asked for it and a maintainer trusts what it runs.",
  cwe: ["CWE-829"],
  checkChange: forEachConfig(check),
};

/** The files at the top of the base that define each server, for whichever agent. */
const serversInUse = oncePerChange(async (reader) => {
  const configs = await loadConfigs(
    await baseCheckout(reader),
    ({ root, adapter }) => root === "" && !adapter.isScoped,
  );
  const servers = ofKind(
    configs.flatMap(({ grants }) => grants),
    "server",
  );
  return new Map(servers.map((server) => [identityOfServer(server), server.loadedAs]));
});

async function check({ before, after }: ConfigChange, context: RuleContext): Promise<Flag[]> {
  const earlier = ofKind(before, "server");
  const [names, identities] = [
    new Set(earlier.map(({ name }) => name)),
    new Set(earlier.map(identityOfServer)),
  ];
  const added = ofKind(after, "server").filter(
    (server) => !names.has(server.name) && !identities.has(identityOfServer(server)),
  );
  return Promise.all(
    added.map(async (server): Promise<Flag> => {
      const named = `the MCP server ${code(server.name)}, which ${describeServer(server)}.`;
      const opening = {
        inChange: `${server.agent} gains ${named}`,
        inAudit: `${server.agent} has ${named}`,
      };
      const [flag, inUse] = await Promise.all([
        flagServer(server, context, opening),
        serversInUse(context),
      ]);
      const twin = inUse.get(identityOfServer(server));
      if (twin === undefined || flag.level === "block") return flag;
      return {
        ...flag,
        level: "warn",
        message: `${flag.message} The same server was already in ${code(twin)}.`,
      };
    }),
  );
}
