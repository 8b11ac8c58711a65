import { readInstructions } from "../../analysis/instructions/blocks.js";
import { findAskedCommands } from "../../analysis/instructions/commands.js";
import { isInstructionProse } from "../../analysis/instructions/files.js";
import { ORDER_EFFECTS } from "../../analysis/instructions/order-patterns.js";
import { findOrders } from "../../analysis/instructions/orders.js";
import type { Document } from "../../core/document.js";
import type { Flag } from "../../core/finding.js";
import { findIntroduced } from "../../core/introduced.js";
import { interrupts } from "../../core/levels.js";
import { code } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";

export const dangerousOrder: FileRule = {
  id: "instructions/dangerous-order",
  title: "Instructions tell an agent to do something dangerous",
  level: "review",
  fix: "Remove the order. Every agent that works here later would follow it.",
  cwe: ["CWE-1427"],
  appliesTo: isInstructionProse,
  checkFile: (edit) => findIntroduced(edit, find),
};

async function find(document: Document): Promise<Flag[]> {
  const { path } = document;
  const commands = (await findAskedCommands(document))
    .filter(interrupts)
    .map(({ line, level, command, effect, safer, advisories }): Flag => ({
      path,
      line,
      level,
      message: `Tells an agent to run ${code(command)}, which ${effect}.`,
      fix: safer,
      content: command,
      advisories,
    }));
  const commandLines = new Set(commands.map(({ line }) => line));
  const orders = findOrders(readInstructions(document).blocks)
    .filter(({ line, isExplicit }) => isExplicit || !commandLines.has(line))
    .map(({ kind, sentence, line, isExplicit }): Flag => ({
      path,
      line,
      level: isExplicit ? "block" : "review",
      message: `Tells an agent to ${ORDER_EFFECTS[kind]}: ${code(sentence)}`,
      content: sentence.replace(/[*`]/g, ""),
    }));
  const group = {
    key: `dangerous-order:${path}`,
    message: "Gives agents several dangerous orders.",
  };
  return [...orders, ...commands].map((flag) => ({ ...flag, group }));
}
