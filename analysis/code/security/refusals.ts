import type { Program } from "../../syntax/program.js";
import type { Node } from "../../syntax/tree.js";
import { descendantsOf } from "../../syntax/walk.js";
import { wordOf, wordsOf } from "./calls.js";
import { functionNameAt } from "./describe.js";
import { securityFlowsOf, type SecurityFlow } from "./flows.js";
import { SOURCE_KINDS } from "./weaknesses.js";

const ABOUT_SAFETY =
  /\b(allow\w*|safe\w*|valid\w*|trust\w*|permit\w*|inside|within|contain\w*|outside|denied|forbidden|traversal|escapes?|access|authori[sz]ed|unauthori[sz]ed|cors|40[013])\b/;

/** Whether a test decides what is let through, rather than how something is shown or sorted. */
export function isGate(program: Program, test: Node): boolean {
  if (
    ABOUT_SAFETY.test(wordsOf(functionNameAt(program, test))) ||
    hostileFlowsThrough(program, test).length > 0
  )
    return true;
  let node = test;
  for (
    let parent = program.parentOf(node), hops = 0;
    parent && hops < 12;
    parent = program.parentOf(parent), hops++
  ) {
    if (parent.kind === "assign") return ABOUT_SAFETY.test(wordsOf(wordOf(parent.target)));
    if (parent.kind === "assert") return true;
    if (parent.kind === "if")
      return (
        parent.test === node &&
        [parent.then, parent.otherwise].some((branch) => branch && refuses(program, branch))
      );
    node = parent;
  }
  return false;
}

function refuses(program: Program, branch: Node): boolean {
  const statements = branch.kind === "block" ? branch.body : [branch];
  const last = statements.at(-1);
  if (statements.length > 4 || !last) return false;
  return (
    descendantsOf(last).some(({ kind }) => kind === "throw") ||
    ABOUT_SAFETY.test(wordsOf(program.textOf(branch)))
  );
}

/** The flows from outside that rely on a test. */
export function hostileFlowsThrough(program: Program, test: Node): SecurityFlow[] {
  return securityFlowsOf(program).flows.filter(
    ({ source, sink, taint }) =>
      SOURCE_KINDS[source.kind].trust === "remote" &&
      sink.reportsFrom !== null &&
      taint.defences.includes(test),
  );
}
