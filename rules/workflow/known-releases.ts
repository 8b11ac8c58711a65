import type { ActionReference } from "../../analysis/workflow/model.js";
import { isBelow, versionIn } from "../../analysis/workflow/versions.js";

export interface Compromise {
  action: string;
  advisory: string;
  /** Tags below this version were moved to the attacker's code. */
  tagsBelow?: string;
  /** The one tag that was moved. */
  tag?: string;
  /** The start of the attacker's commit. */
  commit?: string;
  clean: string;
}

const COMPROMISES: Compromise[] = [
  {
    action: "tj-actions/changed-files",
    advisory: "CVE-2025-30066",
    tagsBelow: "46",
    commit: "0e58ed8",
    clean: "version 46 or later",
  },
  {
    action: "reviewdog/action-setup",
    advisory: "CVE-2025-30154",
    tag: "v1",
    clean: "a current release",
  },
  {
    action: "aquasecurity/trivy-action",
    advisory: "CVE-2026-33634",
    tagsBelow: "0.35.0",
    clean: "0.35.0 or later",
  },
  {
    action: "aquasecurity/setup-trivy",
    advisory: "CVE-2026-33634",
    tagsBelow: "0.2.6",
    clean: "0.2.6 or later",
  },
];

export function compromiseOf(reference: ActionReference): Compromise | undefined {
  const { name, ref } = reference;
  return COMPROMISES.find(({ action, tagsBelow, tag, commit }) => {
    if (action !== name) return false;
    if (commit && ref.toLowerCase().startsWith(commit)) return true;
    return ref === tag || (tagsBelow !== undefined && isBelow(versionIn(ref), tagsBelow));
  });
}
