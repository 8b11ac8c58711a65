import type { Document } from "../../core/document.js";
import { refuseIfTooLargeToParse } from "../../core/parse-limits.js";
import { UnreadableError } from "../../core/errors.js";
import type { ConfigNode } from "../config/node.js";
import { type Draft, select } from "./adapter.js";
import type { Grant } from "./grants.js";
import { locate } from "./locate.js";

/** Rules compare grants in pairs, so their number is bounded. */
export const MOST_GRANTS = 2000;

/**
 * All that a file lets an agent do, in the order of its lines. Empty for a file that no agent reads.
 * Throws `UnreadableError` if it does not parse. Give `loadedAs` for a file behind a symbolic link.
 */
export function grantsOf(document: Document, loadedAs = document.path): Grant[] {
  const location = locate(loadedAs);
  if (!location) return [];
  refuseIfTooLargeToParse(document);
  const { adapter, root } = location;
  const tree = adapter.parse(document);
  const drafts = Object.entries(adapter.settings)
    .flatMap(([key, read]) => select(tree, key, adapter.hasDottedKeys).map((at) => ({ at, read })))
    .flatMap(({ at, read }) => read(at).map((draft) => ({ at, draft })));
  if (drafts.length > MOST_GRANTS)
    throw new UnreadableError(document.path, `It holds over ${MOST_GRANTS} rules and settings.`);

  const grants = drafts.map(({ at, draft }): Grant => {
    const { node = at.node, keys = at.keys, advisories = [], ...facts } = draft;
    const setting = keys.join(".");
    return {
      ...facts,
      agent: adapter.agent,
      path: document.path,
      loadedAs,
      root,
      line: facts.kind === "hook" && facts.action === "code" ? null : node.line,
      setting,
      isIgnored: adapter.ignored?.some((key) => `${setting}.`.startsWith(`${key}.`)) ?? false,
      isScoped: adapter.isScoped ?? false,
      advisories: [...advisories, ...(adapter.advisories?.[facts.kind] ?? [])],
      suggestion: suggestionFor(draft, node, document),
    };
  });
  return grants.sort((first, second) => (first.line ?? 0) - (second.line ?? 0));
}

function suggestionFor(draft: Draft, node: ConfigNode, document: Document): string | undefined {
  if (draft.kind !== "opening" || draft.closedBy === undefined) return undefined;
  const line = document.line(node.line);
  const start = node.span.start - document.offsetOf(node.line);
  const end = start + node.span.end - node.span.start;
  if (start < 0 || end > line.length) return undefined;
  return line.slice(0, start) + JSON.stringify(draft.closedBy) + line.slice(end);
}

/** The value of a grant's `setting` in a file, whether or not it grants anything there. */
export function settingIn(document: Document, setting: string, loadedAs = document.path) {
  const adapter = locate(loadedAs)?.adapter;
  return adapter && select(adapter.parse(document), setting, adapter.hasDottedKeys).at(-1)?.node;
}
