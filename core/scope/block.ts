import * as z from "zod/mini";
import {
  choice,
  describeProblem,
  glob,
  mapping,
  oneOrMore,
  parseSettings,
} from "../settings-yaml.js";
import type { Fence } from "../task/markdown.js";

const ALLOWANCES = ["dependencies", "ci", "agent-config", "docs"] as const;

export type Allowance = (typeof ALLOWANCES)[number];

export const scopeBlockSchema = z.partial(
  mapping({
    paths: oneOrMore(glob("list exceptions under forbid")),
    forbid: oneOrMore(glob("list only what is forbidden, such as the folders beside this one")),
    may: oneOrMore(choice(ALLOWANCES)),
  }),
);

/** The block is null where the fence declares nothing. */
export function parseScopeBlock(fence: Fence) {
  const { value, problems } = parseSettings(fence.content, scopeBlockSchema);
  const { paths = [], forbid = [], may = [] } = value ?? {};
  return {
    block: paths.length + forbid.length + may.length > 0 ? { paths, forbid, may } : null,
    faults: problems.map((problem) =>
      describeProblem({ ...problem, line: fence.line + problem.line }),
    ),
  };
}
