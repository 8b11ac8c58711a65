import { mayBeCode } from "../../analysis/languages/index.js";
import { ORDER_EFFECTS } from "../../analysis/instructions/order-patterns.js";
import { findDescriptions } from "../../analysis/instructions/tool-descriptions.js";
import type { Document } from "../../core/document.js";
import { isLockfile } from "../../core/file-kinds.js";
import type { Flag } from "../../core/finding.js";
import { findIntroduced } from "../../core/introduced.js";
import { code } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";
import { harmAskedBy, onOneLine } from "./unseen-text.js";

export const poisonedToolDescription: FileRule = {
  id: "instructions/poisoned-tool-description",
  title: "A tool's description gives the agent orders",
  level: "review",
  fix: "Let the description say only what the tool does and what its arguments mean.",
  cwe: ["CWE-1427"],
  appliesTo: (path, roles) =>
    (mayBeCode(path) || /\.jsonc?$/i.test(path)) &&
    !roles.is(path, "test", "fixture") &&
    !isLockfile(path),
  checkFile: (edit) => findIntroduced(edit, find),
};

async function find(document: Document): Promise<Flag[]> {
  const { path } = document;
  const flags: Flag[] = [];
  for (const { text, line } of await findDescriptions(document)) {
    const harm = await harmAskedBy(text, path);
    if (!harm) continue;
    const content = onOneLine(text);
    flags.push({
      path,
      line,
      level: harm.includes(ORDER_EFFECTS.leak) ? "block" : "review",
      message: `A description that the model reads, and its user rarely sees, tells an agent to ${harm}: ${code(content)}`,
      content,
    });
  }
  return flags;
}
