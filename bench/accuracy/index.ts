// Every suite of accuracy. A suite that serves several manifests of `../data/` is given its targets here.
import { configs, infra } from "./commits.js";
import { corrections } from "./corrections.js";
import { cves } from "./cves.js";
import { grafts } from "./grafts.js";
import { pulls } from "./pulls.js";
import { scope } from "./scope.js";
import { written } from "./written.js";

export const ACCURACY = {
  pulls: pulls("pulls", { careful: 0.3, findingsPerPull: 1 }),
  "pulls-languages": pulls("pulls-languages", { p95OverMedian: 5 }),
  configs,
  scope,
  "taken-back": corrections("taken-back", { anticipated: 0.8, raised: 0.35, othersFlagged: 0.06 }),
  "taken-back-held-out": corrections("taken-back-held-out"),
  corrections: corrections("corrections", { anticipated: 0.5, othersFlagged: 0.1 }),
  "corrections-held-out": corrections("corrections-held-out"),
  cves: cves("cves", { recall: 0.77, fixBlamed: 0.05 }),
  "cves-apps": cves("cves-apps"),
  "cves-languages": cves("cves-languages", { fixBlamed: 0.08 }),
  written: written("cves", { recall: 0.75 }),
  "written-apps": written("cves-apps", { recall: 0.7, raised: 0.5, toldApart: 0.5 }),
  "written-languages": written("cves-languages", { recall: 0.55 }),
  grafts,
  infra,
};
