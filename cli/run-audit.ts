import { audit } from "../pipeline/audit.js";
import { exitStatusOf, type FailOn } from "../pipeline/exit-status.js";
import { renderAudit } from "../report/audit.js";
import { toJson } from "../report/json.js";
import { paletteFor } from "./output.js";
import { readNamedFile } from "./read-file.js";

export interface AuditFlags {
  repo: string;
  ref?: string;
  organisation?: string;
  format: "text" | "json";
  failOn: FailOn;
}

export async function runAudit({
  repo,
  ref,
  format,
  failOn,
  ...flags
}: AuditFlags): Promise<number> {
  const organisation = await readNamedFile(flags.organisation, "--organisation");
  const result = await audit({ repo, ref, organisation });
  process.stdout.write(
    format === "json" ? toJson(result) : renderAudit(result, paletteFor(process.stdout)),
  );
  return exitStatusOf(result, failOn);
}
