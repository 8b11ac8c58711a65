import picomatch from "picomatch";
import type { Adapter } from "./adapter.js";
import { ADAPTERS } from "./adapters/index.js";

export interface Location {
  adapter: Adapter;
  /** The folder that the file configures, with a final slash. Empty for the repository's root. */
  root: string;
  /** Whether the name is the documented one only if letter case is disregarded. */
  hasOtherCase: boolean;
}

interface Pattern {
  adapter: Adapter;
  glob: string;
}

let patternsByStart: Map<string, Pattern[]> | undefined;
let anyStart: RegExp | undefined;
const expressions = new Map<string, RegExp>();

/** Which agent reads a file, at any depth and in any letter case. It is cheap enough for a whole tree. */
export function locate(path: string): Location | undefined {
  const segments = path.split("/");
  for (const [depth, segment] of segments.entries()) {
    const patterns = patternsStartingAt(segment);
    if (!patterns) continue;
    const rest = segments.slice(depth).join("/");
    const found = patterns.find(({ glob }) => expressionOf(glob, "is").test(rest));
    if (!found) continue;
    return {
      adapter: found.adapter,
      root: path.slice(0, path.length - rest.length),
      hasOtherCase: !expressionOf(found.glob, "s").test(rest),
    };
  }
  return undefined;
}

/** Whether a link with this name could stand for a file that an agent reads, or a folder of them. */
export function mayHoldConfig(path: string): boolean {
  anyStart ??= expressionOfStarts();
  return anyStart.test(path.toLowerCase());
}

/** It is tried on every path of a repository, so it is one search and not a look-up for each name. */
function expressionOfStarts(): RegExp {
  patternsByStart ??= indexPatterns();
  const starts = [...patternsByStart.keys()];
  const literal = (text: string) => text.replace(/[^\w-]/g, "\\$&");
  const names = starts.filter((start) => !start.startsWith("*")).map(literal);
  const endings = starts
    .filter((start) => start.startsWith("*"))
    .map((start) => literal(start.slice(1)));
  return new RegExp(`(?:${[`(?:^|/)(?:${names.join("|")})`, ...endings].join("|")})(?:/|$)`);
}

function patternsStartingAt(segment: string): Pattern[] | undefined {
  patternsByStart ??= indexPatterns();
  const name = segment.toLowerCase();
  return patternsByStart.get(name) ?? patternsByStart.get(`*${name.slice(name.lastIndexOf("."))}`);
}

function indexPatterns(): Map<string, Pattern[]> {
  const index = new Map<string, Pattern[]>();
  for (const adapter of ADAPTERS) {
    for (const glob of adapter.files) {
      const [start = ""] = glob.split("/");
      index.set(start, [...(index.get(start) ?? []), { adapter, glob }]);
    }
  }
  return index;
}

function expressionOf(glob: string, flags: string): RegExp {
  const key = `${flags} ${glob}`;
  const expression = expressions.get(key) ?? picomatch.makeRe(glob, { dot: true, flags });
  expressions.set(key, expression);
  return expression;
}
