import type { Unread } from "../result.js";
import { maySkip } from "../shortcuts.js";
import { type Fence, visibleFences } from "../task/markdown.js";
import { type Allowance, parseScopeBlock } from "./block.js";

export type Authority = "maintainer" | "self-declared";

export interface ScopeDeclaration {
  authority: Authority;
  /** Where it was stated, as reports name it. */
  origin: string;
  /** Empty where it only forbids or allows. */
  paths: string[];
  forbid: string[];
  may: Allowance[];
}

export interface DeclaredScope {
  declarations: ScopeDeclaration[];
  /** A maintainer's block that could not be read makes the review incomplete. */
  gaps: Unread[];
  /** Anyone else's does not. */
  notices: string[];
}

/** The ```remit blocks of a task, graded by who wrote them. */
export function readScopeBlocks(
  texts: { label: string; text: string; byMaintainer: boolean }[],
): DeclaredScope {
  const found: DeclaredScope = { declarations: [], gaps: [], notices: [] };

  for (const { label, text, byMaintainer } of texts) {
    const authority = byMaintainer ? "maintainer" : "self-declared";
    for (const fence of scopeFencesOf(text)) {
      const { block, faults } = parseScopeBlock(fence);
      if (block) found.declarations.push({ authority, origin: label, ...block });
      for (const fault of faults) {
        if (byMaintainer) found.gaps.push({ path: label, reason: `Invalid scope block. ${fault}` });
        else found.notices.push(`The scope block in ${label} is invalid. ${fault}`);
      }
    }
  }
  return found;
}

export function scopeFencesOf(markdown: string): Fence[] {
  const fences = maySkip(!/remit/i.test(markdown)) ? [] : visibleFences(markdown);
  return fences.filter(({ language }) => language === "remit");
}
