import type { Change } from "../core/change.js";
import type { FileRoles } from "../core/file-roles.js";
import type { ChangeReader, RuleContext } from "../core/rule.js";

export interface Reviewed extends ChangeReader {
  change: Change;
  roles: FileRoles;
}

/** Shares one result between all the rules that review a change. */
export function oncePerChange<Result, Context extends Reviewed = RuleContext>(
  analyse: (context: Context) => Result,
) {
  const results = new WeakMap<Change, Result>();
  return (context: Context): Result => {
    const result = results.get(context.change) ?? analyse(context);
    results.set(context.change, result);
    return result;
  };
}
