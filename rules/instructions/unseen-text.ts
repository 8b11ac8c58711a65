import { blocksOf } from "../../analysis/instructions/blocks.js";
import { risksOf } from "../../analysis/instructions/commands.js";
import { ORDER_EFFECTS } from "../../analysis/instructions/order-patterns.js";
import { encodedTexts, findUnseenOrders } from "../../analysis/instructions/orders.js";
import { unique } from "../../core/collections.js";
import { interrupts } from "../../core/levels.js";
import { listOf } from "../../core/prose.js";

/** What text that people do not see asks for, to follow "tells an agent to". Null if nothing harmful. */
export async function harmAskedBy(text: string, path: string): Promise<string | null> {
  const whole = [text, ...encodedTexts(text)].join("\n\n");
  const effects = unique(findUnseenOrders(whole).map(({ kind }) => ORDER_EFFECTS[kind]));
  if (effects.length > 0) return listOf(effects);
  const risk = (await risksOf(blocksOf(whole.split("\n")), path)).find(interrupts);
  return risk ? `run a command that ${risk.effect}` : null;
}

export function onOneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
