import { type AST, RegExpParser, visitRegExpAST } from "@eslint-community/regexpp";
import { isDisjointWith, JS, NFA } from "refa";
import { analyse, type ParsedLiteral } from "scslre";
import type { Expression } from "./expressions.js";

const MOST_REPORTS = 20;
const MOST_ALTERNATIVES = 12;
const MOST_STATES = 500;

/** One way in which matching can take more than linear time. */
export interface Slowness {
  /** `restart`: quadratic only because the search starts again at each position. */
  kind: "exponential" | "polynomial" | "restart";
  /** The part of the pattern that is at fault. */
  part: string;
}

/** Empty for a pattern in a syntax that JavaScript lacks, such as a possessive quantifier. */
export function slownessOf({ source, flags, isAnchored }: Expression): Slowness[] {
  const parsed = parse(source, flags);
  if (!parsed) return [];
  const { reports } = analyse(parsed, {
    maxReports: MOST_REPORTS,
    reportTypes: { Move: !isAnchored },
    assumeRejectingSuffix: isAnchored,
  });
  const found = reports.map((report): Slowness => {
    if (report.type === "Move") return { kind: "restart", part: report.quant.raw };
    const part = report.type === "Self" ? report.parentQuant.raw : report.startQuant.raw;
    return { kind: report.exponential ? "exponential" : "polynomial", part };
  });
  return [...found, ...ambiguousLoops(parsed, isAnchored)];
}

function parse(source: string, flags: string): ParsedLiteral | null {
  const parser = new RegExpParser();
  try {
    const mode = { unicode: flags.includes("u"), unicodeSets: flags.includes("v") };
    return {
      pattern: parser.parsePattern(source, 0, source.length, mode),
      flags: parser.parseFlags(flags),
    };
  } catch {
    return null;
  }
}

/** scslre looks at single characters. This finds repeated groups that can match one text in two ways. */
function ambiguousLoops(parsed: ParsedLiteral, isAnchored: boolean): Slowness[] {
  const found: Slowness[] = [];
  visitRegExpAST(parsed.pattern, {
    onQuantifierEnter(loop) {
      const { element, max, raw } = loop;
      const isGroup = element.type === "Group" || element.type === "CapturingGroup";
      if (max !== Infinity || !isGroup || element.alternatives.length > MOST_ALTERNATIVES) return;
      if ((isAnchored || isFollowed(loop)) && isAmbiguous(parsed, element.alternatives))
        found.push({ kind: "exponential", part: raw });
    },
  });
  return found;
}

/** With nothing after it that can fail, a loop is never made to try again. */
function isFollowed(node: AST.Node): boolean {
  const { parent } = node;
  if (!parent) return false;
  const later =
    parent.type === "Alternative" ? parent.elements.filter(({ start }) => start >= node.end) : [];
  return (
    later.some((element) => element.type !== "Quantifier" || element.min > 0) || isFollowed(parent)
  );
}

function isAmbiguous(parsed: ParsedLiteral, alternatives: AST.Alternative[]): boolean {
  try {
    const parser = JS.Parser.fromAst(parsed);
    const automatonOf = (parts: AST.Alternative[]) => {
      const { maxCharacter } = parser;
      const expressions = parts.map(
        (part) => parser.parseElement(part, { maxNodes: MOST_STATES }).expression,
      );
      const automaton = NFA.fromRegex(
        expressions.flatMap((each) => each.alternatives),
        { maxCharacter },
        {},
        new NFA.LimitedNodeFactory(MOST_STATES),
      );
      automaton.withoutEmptyWord();
      return automaton;
    };
    return alternatives.some((alternative) => {
      const one = automatonOf([alternative]);
      const several = automatonOf(alternatives);
      several.quantify(2, Infinity);
      const others = automatonOf(alternatives.filter((each) => each !== alternative));
      return !isDisjointWith(one, several) || !isDisjointWith(one, others);
    });
  } catch {
    // An assertion, a back reference or too many states: scslre's word stands for this loop.
    return false;
  }
}
