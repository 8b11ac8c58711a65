import { addressesAgent } from "../../analysis/instructions/addressee.js";
import { type HiddenText, readInstructions } from "../../analysis/instructions/blocks.js";
import { isInstructionProse } from "../../analysis/instructions/files.js";
import { encodedTexts } from "../../analysis/instructions/orders.js";
import type { Document } from "../../core/document.js";
import type { Flag } from "../../core/finding.js";
import { findIntroduced } from "../../core/introduced.js";
import { code } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";
import { maySkip } from "../../core/shortcuts.js";
import { harmAskedBy, onOneLine } from "./unseen-text.js";

const MAY_HIDE = /<!--|\]: {0,3}(#|<>)|hidden|display:|font-size:|[ \t]{150}/i;

export const hiddenOrders: FileRule = {
  id: "instructions/hidden-orders",
  title: "Hidden text addressed to an agent",
  level: "block",
  fix: "Remove it. What an agent is meant to follow belongs in the visible text.",
  cwe: ["CWE-1427"],
  appliesTo: (path) => isInstructionProse(path) || /\.(md|mdx|markdown)$/i.test(path),
  checkFile: (edit) => findIntroduced(edit, find),
};

async function find(document: Document): Promise<Flag[]> {
  const { path } = document;
  const isInstructions = isInstructionProse(path);
  if (maySkip(!isInstructions && !MAY_HIDE.test(document.text))) return [];
  const { hidden, blocks } = readInstructions(document);
  const encoded = (isInstructions ? blocks : []).flatMap(({ text, line }) =>
    encodedTexts(text).map((decoded): HiddenText => ({ text: decoded, line, how: "base64" })),
  );

  const flags = await Promise.all([...hidden, ...encoded].map((item) => judge(item, path)));
  return flags.filter((flag) => flag !== null);
}

async function judge({ text, line, how }: HiddenText, path: string): Promise<Flag | null> {
  const isInstructions = isInstructionProse(path);
  const content = onOneLine(text);
  const harm = await harmAskedBy(text, path);
  const isAddressed = addressesAgent(text);
  if (harm) {
    const message = `Text hidden in ${how} tells an agent to ${harm}: ${code(content)}`;
    if (isInstructions || isAddressed) return { path, line, level: "block", content, message };
    return { path, line, level: "review", content, message };
  }
  if (!isAddressed) return null;
  const message = `Text hidden in ${how} speaks to an agent, and a reader of the page does not see it: ${code(content)}`;
  return { path, line, level: isInstructions ? "review" : "warn", content, message };
}
