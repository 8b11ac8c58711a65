import type { Side } from "../../core/change.js";
import type { Document } from "../../core/document.js";
import type { RuleContext } from "../../core/rule.js";

/** The changed files of one kind, as they were and as they are. Null if there are none. */
export async function readChangedSettings(
  context: RuleContext,
  isWanted: (path: string) => boolean,
): Promise<{ before: Document[]; after: Document[] } | null> {
  const readAll = async (side: Side) => {
    const paths = context.change.files.flatMap((file) => file[side]?.path ?? []);
    const found = await Promise.all(paths.filter(isWanted).map((path) => context.read(side, path)));
    return found.filter((document) => document !== null);
  };
  const [before, after] = await Promise.all([readAll("base"), readAll("head")]);
  return before.length + after.length === 0 ? null : { before, after };
}
