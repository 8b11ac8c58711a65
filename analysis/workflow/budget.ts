import type { Document } from "../../core/document.js";
import { UnreadableError } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import type { ConfigNode } from "../config/node.js";
import { expressionsIn, isPastParserLimits } from "./expressions.js";

/** Steps refer to each other, so the cost grows faster than these. Real workflows stay far below. */
const MOST = {
  steps: 1000,
  expressions: 5000,
  values: LIMITS.workflowValues,
  characters: LIMITS.parsedCharacters,
};

/** Counts what aliases repeat as often as they repeat it. */
export function refuseIfTooLargeToFollow({ path }: Document, root: ConfigNode): void {
  const seen = { steps: 0, expressions: 0, values: 0, characters: 0 };
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    const text = node.text ?? "";
    seen.steps += node.get("steps")?.items.length ?? 0;
    seen.expressions += text.split("${{").length - 1;
    seen.values++;
    seen.characters += text.length;
    for (const kind of Object.keys(MOST) as (keyof typeof MOST)[]) {
      if (seen[kind] > MOST[kind])
        throw new UnreadableError(path, `It holds over ${MOST[kind]} ${kind}.`);
    }
    if (expressionsIn(text).some(isPastParserLimits))
      throw new UnreadableError(path, "One of its expressions is too deep or too long to parse.");
    for (const item of node.items) waiting.push(item);
    for (const [, value] of node.entries) waiting.push(value);
  }
}
