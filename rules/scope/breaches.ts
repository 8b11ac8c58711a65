import type { Flag } from "../../core/finding.js";
import type { RuleContext } from "../../core/rule.js";
import { describeEdit, wholeEditOf } from "./whole-edit.js";

/** A flag for each file that crosses a declared limit. Only a maintainer's limit can block. */
export async function flagBreaches(
  status: "outside" | "forbidden",
  context: RuleContext,
): Promise<Flag[]> {
  const flags = context.scope.files.map(
    async ({ file, reason, breach, ...placed }): Promise<Flag[]> => {
      if (placed.status !== status || !breach) return [];
      const place = await wholeEditOf(file, context, breach.path);
      const message = `${describeEdit(file, breach.path)} is ${reason}.`;
      return [
        breach.authority === "maintainer"
          ? { ...place, message }
          : { ...place, message, level: "review", ceiling: "review" },
      ];
    },
  );
  return (await Promise.all(flags)).flat();
}
