import { type Remark, remarkOn, remarksOnGlobs } from "../policy/remarks.js";
import { code } from "../prose.js";
import { parseSettings } from "../settings-yaml.js";
import type { Fence } from "../task/markdown.js";
import { coversGlob } from "../written-glob.js";
import { scopeBlockSchema } from "./block.js";
import { scopeFencesOf } from "./declarations.js";

export interface ScopeCheckFacts {
  /** The repository's files. Null where there is none to try globs on. */
  paths: readonly string[] | null;
  /** What the policy forbids. */
  forbidden: readonly string[];
}

/** The mistakes in a task's scope blocks, by the task's own lines. */
export function checkScopeBlocks(markdown: string, facts: ScopeCheckFacts): Remark[] {
  const fences = scopeFencesOf(markdown);
  if (fences.length === 0) {
    const fix =
      "Open a code fence with the word `remit`, outside any quotation, HTML block or comment.";
    return [
      {
        line: 1,
        severity: "warning",
        message: "There is no scope block that Remit would read.",
        fix,
      },
    ];
  }
  return fences
    .flatMap((fence) =>
      checkBlock(fence, facts).map((remark) => ({ ...remark, line: fence.line + remark.line })),
    )
    .sort((first, second) => first.line - second.line);
}

function checkBlock({ content }: Fence, { paths, forbidden }: ScopeCheckFacts): Remark[] {
  const { value, problems, lineOf } = parseSettings(content, scopeBlockSchema);
  const written = (key: "paths" | "forbid") =>
    (value?.[key] ?? []).map((glob, index) => ({ glob, line: lineOf([key, index]) }));
  const remarks = [
    ...problems.map(remarkOn),
    ...remarksOnGlobs(written("paths"), paths),
    ...remarksOnGlobs(written("forbid"), paths),
  ];

  for (const { glob, line } of written("paths")) {
    const ban = [...(value?.forbid ?? []), ...forbidden].find((other) => coversGlob([other], glob));
    if (ban === undefined) continue;
    remarks.push({
      line,
      severity: "error",
      message: `All of ${code(glob)} is forbidden by ${code(ban)}.`,
      fix: "Narrow the ban, or drop the path.",
    });
  }
  if (
    problems.length === 0 &&
    !value?.paths?.length &&
    (value?.may?.length || !value?.forbid?.length)
  ) {
    remarks.push({
      line: lineOf(["may"]),
      severity: "error",
      message: "With no `paths`, this block allows everything.",
      fix: "List the paths that the task may touch.",
    });
  }
  return remarks;
}
