import { isReadByAgents } from "../../analysis/instructions/files.js";
import type { Risk } from "../../analysis/shell/index.js";
import { type Place, sourceKindOf } from "../../analysis/shell/sources/index.js";
import { oncePerDocument } from "../../core/once-per-document.js";
import type { Level } from "../../core/levels.js";

/** A risk, ranked for the place where it stands. */
export interface PlacedRisk extends Risk {
  /** What `findIntroduced` compares. */
  content: string;
}

interface FileRisks {
  risks: PlacedRisk[];
  syntaxError: string | null;
}

export const risksIn = oncePerDocument(async (document): Promise<FileRisks> => {
  const { path } = document;
  const kind = sourceKindOf(path);
  const runs = (await kind?.read(document))?.filter((pieces) => pieces.length > 0) ?? [];
  if (!kind || runs.length === 0) return { risks: [], syntaxError: null };
  const { analysePieces } = await import("../../analysis/shell/index.js");
  const analyses = runs.map((pieces) => analysePieces(pieces, path));
  const risks = analyses.flatMap((analysis) =>
    analysis.risks.flatMap((risk) => {
      const level = levelAt(kind.place, path, risk);
      return level ? [{ ...risk, level, content: `${level} ${risk.identity}` }] : [];
    }),
  );
  const syntaxError = analyses.find((analysis) => analysis.syntaxError)?.syntaxError ?? null;
  return { risks, syntaxError };
});

function levelAt(place: Place, path: string, { kind, level, isUsualInBuilds }: Risk): Level | null {
  // The workflow rules judge an agent there, together with who can start it.
  if (place === "workflow" && kind === "unattended-agent") return null;
  if (kind === "download-and-run") {
    if (place === "workflow" || place === "dockerfile" || place === "makefile") {
      return isUsualInBuilds ? "warn" : level;
    }
    if (!isReadByAgents(path)) return level;
    return level === "warn" ? "review" : "block";
  }
  const isThrowaway =
    place === "workflow" || place === "dockerfile" || /(^|\/)\.devcontainer\//.test(path);
  return isUsualInBuilds && isThrowaway ? null : level;
}
