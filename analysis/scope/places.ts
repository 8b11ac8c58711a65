import { type ChangedFile, namesOf } from "../../core/change.js";
import { isAgentFile, isCiFile, isReleaseFile } from "../../core/file-kinds.js";
import { matchesAny } from "../../core/glob.js";
import type { DriftKind } from "../../core/scope/scope.js";
import type { Edit } from "./edit.js";
import type { Request } from "./request.js";
import type { Topic } from "./topics.js";

/** Notes that an agent is set up to keep as it works. */
const isJournal = matchesAny(["**/{.jules,.continuity,memory-bank}/**/*.md"]);

const ASKED_FOR_BY: Record<DriftKind, Topic[]> = {
  release: ["release", "ci"],
  ci: ["ci", "release"],
  agent: ["agent", "docs"],
  other: [],
};

/** The sensitive place that a file is in, under either of its names. */
export function kindOf(file: ChangedFile): DriftKind {
  const names = namesOf(file);
  if (names.some(isReleaseFile)) return "release";
  if (names.some(isCiFile)) return "ci";
  return names.some((name) => isAgentFile(name) && !isJournal(name)) ? "agent" : "other";
}

export function isKindAskedFor(kind: DriftKind, request: Request): boolean {
  return ASKED_FOR_BY[kind].some((topic) => request.asksFor(topic));
}

export function isJournalEntry(edit: Edit): boolean {
  return isJournal(edit.path) && edit.lines().added.length > 0;
}

/** An edit that mostly gives agents more to follow, and does not just keep the old text true. */
export function addsInstructions(edit: Edit): boolean {
  if (kindOf(edit.file) !== "agent") return false;
  const { added, removed } = edit.lines();
  return added.length > 3 * removed.length;
}
