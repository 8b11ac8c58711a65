import { denialCovering, parseDenials } from "../../analysis/agents/baseline.js";
import { covers } from "../../analysis/agents/patterns.js";
import type { Baseline } from "../../core/policy/baseline.js";
import { code } from "../../core/prose.js";

const ALLOW_LISTS = [
  ["mcp-servers", "MCP server"],
  ["skills", "skill"],
] as const;

/** Layers that both sides share are the organisation's, and are never quoted. */
export function baselineLoosenings(before: Baseline[], after: Baseline[]): string[] {
  const old = before.find((layer) => !after.includes(layer));
  const now = after.find((layer) => !before.includes(layer));
  if (!old) return [];

  const stillDenied = parseDenials(after.flatMap(({ deny }) => deny ?? []));
  return [
    ...(old.sandbox && !after.some(({ sandbox }) => sandbox)
      ? ["agents no longer need a sandbox"]
      : []),
    ...parseDenials(old.deny ?? [])
      .filter((rule) => !denialCovering(rule, stillDenied))
      .map(({ written }) => `agents no longer have to deny ${code(written)}`),
    ...ALLOW_LISTS.flatMap(([key, noun]) => {
      const [was, is] = [old[key], now?.[key]];
      if (!was) return [];
      if (!is) return [`this policy no longer limits agents' ${noun}s`];
      return is
        .filter((entry) => !was.some((earlier) => covers(earlier, entry)))
        .map((entry) => `agents may use the ${noun} ${code(entry)}`);
    }),
  ];
}
