import type { ConfigNode } from "../../analysis/config/node.js";
import type { Workflow } from "../../analysis/workflow/model.js";
import { readWorkflow } from "../../analysis/workflow/read.js";
import type { Side } from "../../core/change.js";
import type { Document } from "../../core/document.js";
import { oncePerDocument } from "../../core/once-per-document.js";
import type { Flag } from "../../core/finding.js";
import { findIntroduced } from "../../core/introduced.js";
import { isAtLeast, type Level, LEVELS } from "../../core/levels.js";
import type { Sides } from "../../core/rule.js";

/** A flag whose path is that of the workflow. */
export interface Spot extends Omit<Flag, "path"> {
  level: Level;
  /** The job or step. An edit to it does not make an old finding new, but it does void a decision. */
  about?: ConfigNode;
}

/**
 * What is new in a workflow, or ranks higher than before, as when a new trigger or a dropped
 * condition lets outsiders reach an old step.
 */
export async function findWorsened<Item extends Spot>(
  edit: Sides,
  find: (workflow: Workflow, side: Side) => Item[] | Promise<Item[]>,
): Promise<(Item & Flag)[]> {
  const { after } = edit;
  if (!after) return [];
  const findAll = oncePerDocument(async (document) =>
    find(await readWorkflow(document), document === after ? "head" : "base"),
  );
  const atLeast = (floor: Level) => async (document: Document) =>
    (await findAll(document)).filter(({ level }) => isAtLeast(level, floor));
  const worsened = await Promise.all(LEVELS.map((floor) => findIntroduced(edit, atLeast(floor))));
  return [...new Set(worsened.flat())].map((item) => ({
    ...item,
    path: after.path,
    content: JSON.stringify([item.content, item.about]),
  }));
}

/** The worst of each group, and among equals the first in the file. */
export function worstOf<Item extends Spot>(items: [Item, ...Item[]]): Item {
  return items.reduce((worst, item) => {
    if (item.level !== worst.level) return isAtLeast(item.level, worst.level) ? item : worst;
    return (item.line ?? 0) < (worst.line ?? 0) ? item : worst;
  });
}
