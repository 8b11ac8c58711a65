import type { AuditResult } from "../core/audit.js";
import { audit } from "../pipeline/audit.js";
import { exitStatusOf, type FailOn } from "../pipeline/exit-status.js";
import { renderAudit, renderWholeAudit } from "../report/audit.js";
import { toJson } from "../report/json.js";
import { renderAuditSarif } from "../report/sarif.js";
import { paletteFor, widthOf } from "./output.js";
import { readNamedFile } from "./read-file.js";

export interface AuditFlags {
  repo: string;
  ref?: string;
  organisation?: string;
  all?: boolean;
  format: "text" | "json" | "sarif";
  failOn: FailOn;
}

export async function runAudit(flags: AuditFlags): Promise<number> {
  const organisation = await readNamedFile(flags.organisation, "--organisation");
  const result = await audit({ repo: flags.repo, ref: flags.ref, organisation });
  process.stdout.write(render(result, flags));
  return exitStatusOf(result, flags.failOn);
}

function render(result: AuditResult, { format, all }: AuditFlags): string {
  if (format === "json") return toJson(result);
  if (format === "sarif") return renderAuditSarif(result);
  const palette = paletteFor(process.stdout);
  return all
    ? renderWholeAudit(result, palette)
    : renderAudit(result, palette, widthOf(process.stdout));
}
