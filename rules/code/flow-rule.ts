import { holdsCode } from "../../analysis/code/audience.js";
import { languageInside } from "../../analysis/languages/index.js";
import { withoutLayout } from "../../analysis/code/moves.js";
import type { Exposure } from "../../analysis/code/security/exposures.js";
import { type Weakness, SOURCE_KINDS } from "../../analysis/code/security/weaknesses.js";
import type { IntroducedFlow } from "../../analysis/code/security/introduced.js";
import { modelsInForce } from "../../analysis/models/in-force.js";
import type { Models } from "../../analysis/models/schema.js";
import type { Flag } from "../../core/finding.js";
import { type Level, lowerOf } from "../../core/levels.js";
import { once } from "../../core/once.js";
import { code } from "../../core/prose.js";
import type { FileRule, RuleFacts } from "../../core/rule.js";

/** What a rule says of the flows of one weakness. */
export interface WeaknessFacts {
  /** Why it matters, as a sentence. */
  consequence: string;
  cwe?: string[];
  /** The safer form. A row under `fixes` in the models of the file's language comes first. */
  fix?: string;
  highestLevel?: Level;
  /** Only the advisories whose precondition this flow matches. */
  advisoriesFor?: (exposure: Exposure) => string[];
}

export interface FlowRuleFacts extends RuleFacts {
  weaknesses: Partial<Record<Weakness, WeaknessFacts>>;
}

/** Many rules ask for each file, and Node resolves a dynamic import anew each time. */
const loadFlows = once(() => import("../../analysis/code/security/introduced.js"));

/** A rule that reports the flows that a change opens to some kinds of sink. */
export function flowRule({ weaknesses, ...facts }: FlowRuleFacts): FileRule {
  return {
    ...facts,
    appliesTo: holdsCode,
    async checkFile(edit, context) {
      const language = edit.after && languageInside(edit.after);
      if (!edit.after || !language) return [];
      const ceiling = context.roles.isOrdinary(edit.after.path) ? "block" : "warn";
      const { introducedFlows } = await loadFlows();
      const flows = await introducedFlows(edit, context);
      if (flows.length === 0) return [];
      const models = await modelsInForce()(language);
      return flows.flatMap((flow) => {
        const weakness = weaknesses[flow.exposure.weakness];
        return weakness
          ? flagOf(flow, weakness, models, lowerOf(ceiling, weakness.highestLevel ?? "block"))
          : [];
      });
    },
  };
}

function contentOf({ exposure, lost }: IntroducedFlow): string {
  const { sourceLabel, sinkText } = exposure;
  return [sourceLabel, withoutLayout(sinkText), withoutLayout(lost?.text ?? "")].join(" ");
}

function flagOf(
  flow: IntroducedFlow,
  weakness: WeaknessFacts,
  { fixes }: Models,
  ceiling: Level,
): Flag {
  const { exposure, anchor, lost } = flow;
  const fix = fixes.find((row) => row.weakness === exposure.weakness)?.text ?? weakness.fix;
  return {
    ...anchor,
    level: lowerOf(levelOf(flow), ceiling),
    message: `${storyOf(flow)} ${weakness.consequence}`,
    content: contentOf(flow),
    otherContents: flow.equals?.map(contentOf),
    cwe: weakness.cwe,
    advisories: weakness.advisoriesFor?.(exposure) ?? [],
    fix: lost ? "Put the check back, or show that the value is checked before it gets here." : fix,
    trace: exposure.trace,
  };
}

function levelOf({ exposure, earlier, lost }: IntroducedFlow): Level {
  const { trust, sink, weakness, isLowConfidence, protection } = exposure;
  const wasDefended =
    earlier !== null &&
    earlier.protection !== "none" &&
    (lost?.isKnown ?? true) &&
    protection === "none";
  if (isLowConfidence || (sink.isMinor && !(trust === "remote" && wasDefended))) return "warn";
  if (sink.dependsOnVersion && !wasDefended) return "warn";
  if (trust === "remote")
    return wasDefended && (weakness === "shell" || weakness === "code") ? "block" : "review";
  return trust === "caller" && wasDefended ? "review" : "warn";
}

function storyOf({ exposure, earlier, lost, anchor }: IntroducedFlow): string {
  const { source, sourceLabel, sinkLabel, path, line } = exposure;
  const input = `${SOURCE_KINDS[source].noun} ${code(sourceLabel)}`;
  const isHere =
    anchor.side === "head" &&
    anchor.path === path &&
    anchor.line >= line &&
    anchor.line <= exposure.lastLine;
  const where = anchor.path === path ? `on line ${line}` : `in ${code(path)}, line ${line}`;
  const sink = isHere ? sinkLabel : `${sinkLabel} ${where}`;
  if (lost)
    return `The ${input} reaches ${sink}, and no longer passes through ${code(lost.text)} on the way.`;
  if (earlier)
    return `The ${input} now reaches ${sink}, where ${earlier.sinkLabel} kept it apart as data.`;
  return `The ${input} reaches ${sink}${exposure.weakness === "link" ? "" : " unchecked"}.`;
}
