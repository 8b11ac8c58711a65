// GitHub runs Copilot and other vendors' agents, and leaves the same marks for all of them.
import { groupBy } from "../collections.js";
import { AGENTS, UNNAMED_AGENT } from "./agents.js";
import { bySignalStrength, type Signal } from "./signals.js";

/**
 * Gives each shared mark to the hosted agent that its commit names, or else that the change names.
 * Where none is named, a log shows only that some agent worked, and a hint alone is Copilot's.
 */
export function withSharedMarksAssigned(signals: Signal[]): Signal[] {
  const hosted = AGENTS.filter(({ isHostedByGitHub }) => isHostedByGitHub).map(({ id }) => id);
  const own = signals
    .filter(({ agent, isShared }) => !isShared && hosted.includes(agent))
    .sort(bySignalStrength);
  const byCommit = groupBy(own, ({ commit }) => commit);
  const hasLog = signals.some(({ agent, isShared }) => isShared && agent === UNNAMED_AGENT.id);
  return signals.map((signal) => {
    if (!signal.isShared) return signal;
    const inCommit = byCommit.get(signal.commit)?.find(({ kind }) => kind !== "wording");
    const named = (signal.commit === undefined ? undefined : inCommit) ?? own[0];
    return { ...signal, agent: named?.agent ?? (hasLog ? UNNAMED_AGENT.id : signal.agent) };
  });
}
