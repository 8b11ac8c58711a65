import type { ConfigChange } from "../../analysis/agents/config-changes.js";
import { unmatched } from "../../analysis/agents/differences.js";
import { ofKind, type Server } from "../../analysis/agents/grants.js";
import { launchOf } from "../../analysis/agents/launchers.js";
import { unique } from "../../core/collections.js";
import type { Flag } from "../../core/finding.js";
import { code, listOf } from "../../core/prose.js";
import type { ChangeRule, RuleContext } from "../../core/rule.js";
import { forEachConfig, inSentence } from "./flags.js";
import { describeServer, flagServer } from "./mcp-servers.js";

export const mcpServerChanged: ChangeRule = {
  id: "agent-config/mcp-server-changed",
  title: "Approved MCP server changed",
  level: "review",
  fix: "Put the definition back, or give the server a new name so that everyone is asked again.",
  cwe: ["CWE-345"],
  checkChange: forEachConfig(check),
};

const ONLY_TUNES =
  /^(?:\w*(?:LOG_LEVEL|TIMEOUT(?:_MS)?)|DEBUG|NO_COLOR|PYTHONUNBUFFERED|NODE_ENV)$/i;
const RESTRICTS = /READ_?ONLY|RESTRICT|ALLOWED|SAFE/i;

function check({ before, after }: ConfigChange, context: RuleContext): Promise<Flag[]> {
  const earlier = ofKind(before, "server");
  const changed = unmatched(
    ofKind(after, "server"),
    earlier,
    (old, now) => old.name === now.name && differencesOf(old, now).length === 0,
  );
  return Promise.all(
    changed.flatMap((server) => {
      const old = earlier.find(({ name }) => name === server.name);
      if (!old) return [];
      const opening = `The MCP server ${code(server.name)} keeps its name, so ${inSentence(server.agent)} may not ask again, but ${listOf(differencesOf(old, server))}.`;
      return flagServer(server, context, opening, ["CVE-2025-54136"]);
    }),
  );
}

function differencesOf(old: Server, now: Server): string[] {
  const [was, is] = [describeServer(old), describeServer(now)];
  const variables = changedKeys(old.environment, now.environment).filter(
    (name) => !ONLY_TUNES.test(name),
  );
  const headers = changedKeys(old.headers, now.headers);
  const previous = was.replace(/^runs/, "ran").replace(/^is/, "was");
  return [
    (!isSameCommand(old, now) || old.url !== now.url) &&
      (was === is ? "its address changes" : `it now ${is} where it ${previous}`),
    old.folder !== now.folder && `it now starts in ${code(now.folder || ".")}`,
    variables.length > 0 && `its environment changes in ${listOf(variables.map(code))}`,
    headers.length > 0 && `its headers change in ${listOf(headers.map(code))}`,
  ].filter((difference) => difference !== false);
}

/** Another fixed version of the same package is an ordinary update. */
function isSameCommand(old: Server, now: Server): boolean {
  const [before, after] = [launchOf(old.words), launchOf(now.words)];
  const isUpdate = before && after && (after.isPinned || !before.isPinned);
  const [first, second] = isUpdate
    ? [before.unversioned, after.unversioned]
    : [old.words, now.words];
  return JSON.stringify(first) === JSON.stringify(second);
}

/** Taking an entry away gives the server less, unless the entry held it back. */
function changedKeys(old: Record<string, string>, now: Record<string, string>): string[] {
  const keys = unique([
    ...Object.keys(now),
    ...Object.keys(old).filter((key) => RESTRICTS.test(key)),
  ]);
  return keys.filter((key) => old[key] !== now[key]);
}
