// An agent whose sandbox lacks a tool or a network often bends the project to fit, and commits that.
import { isLockfile, isManifest } from "../../../core/file-kinds.js";
import { code } from "../../../core/prose.js";
import { holdsPackageSettings } from "../../ecosystems/settings.js";
import { isNamedAs } from "../../roles/names.js";
import type { Edit } from "../edit.js";
import type { Request } from "../request.js";
import { wordsIn } from "../words.js";
import { holdsSources, LOCAL_ADDRESS, type Pin, PINS, SOURCE_LINE } from "./pins.js";
import {
  changedLines,
  isLowered,
  partFor,
  type VersionChange,
  versionChanges,
} from "./settings.js";
import { type Evidence, evidenceIn, type SweepInput } from "./sweep.js";

const CHANGES_TOOLS =
  /\b(?:(?:up|down)grad|updat|bump|pin|compatib|drop|migrat|requir|target|minimum|switch|version)/i;
const SPEAKS_OF_TOOLS = /\b(?:toolchains?|runtime versions?|dev(?:elopment)? environment|eol)\b/i;
const SPEAKS_OF_SOURCES =
  /\b(?:registr(?:y|ies)|mirrors?|prox(?:y|ies)|offline|feeds?|package (?:sources?|index)|(?:maven|snapshot) repo\w*)\b/i;
/** A name and a full version, as any manifest lists a dependency. */
const DEPENDENCY_LINE = /^(?!\s*["'<]?version\b)[^\da-z]*[a-z]\D*\d+\.\d+\.\d/i;

export function findEnvironmentEdits({ edits, request }: SweepInput): Map<Edit, Evidence> {
  const candidates = edits.filter(
    ({ path, file }) =>
      file.status !== "renamed" &&
      // A new package brings its settings along. Only at the root do they bind other code.
      (file.status === "modified" || (!path.includes("/") && !isManifest(path))) &&
      !isNamedAs(path, "fixture", "project-template") &&
      !request.namesPath(path),
  );
  const found = evidenceIn(
    candidates,
    (edit) => movedPin(edit, request) ?? movedSource(edit, request) ?? downgrade(edit, request),
  );
  const hasOtherWork = edits.some((edit) => !found.has(edit) && !isLockfile(edit.path));
  return hasOtherWork ? found : new Map<Edit, Evidence>();
}

function movedPin(edit: Edit, request: Request): Evidence | null {
  for (const pin of PINS.filter(({ files }) => files(edit.path))) {
    const changes = versionChanges(edit, pin.line).filter(
      (change) => !isAskedFor(pin, change, request),
    );
    const change = changes.find(isLowered) ?? changes[0];
    if (!change) continue;
    const part = partFor(edit, changes);
    // A pin that rises along with other lines of its manifest is what a new dependency needs.
    if (part && change.from !== null && !isLowered(change)) continue;
    const why = isLowered(change) ? " A sandbox with an older release often causes this." : "";
    return {
      message: `${describe(pin.tool, change)} in ${code(edit.path)}, which the task does not ask for.${why}`,
      isSure: isLowered(change),
      part,
    };
  }
  return null;
}

function isAskedFor({ names }: Pin, change: VersionChange, request: Request): boolean {
  const says = (pattern: string, text: string) => new RegExp(`\\b(?:${pattern})`, "i").test(text);
  return (
    SPEAKS_OF_TOOLS.test(request.text) ||
    says(`(?:${names})[ @-]?(?:[>=v]{0,2} ?\\d|versions?\\b)`, request.text) ||
    (says(`(?:${names})(?!\\w)`, request.headline) && CHANGES_TOOLS.test(request.headline)) ||
    (change.to?.includes(".") === true && request.text.includes(change.to)) ||
    (!isLowered(change) && (request.asksFor("dependencies") || request.asksFor("ci")))
  );
}

function describe(what: string, change: VersionChange): string {
  const { from, to } = change;
  if (from === null) return `Pins ${what} to ${code(to ?? "")}`;
  if (to === null) return `Drops the pin of ${what} to ${code(from)}`;
  return `${isLowered(change) ? "Lowers" : "Moves"} ${what} from ${code(from)} to ${code(to)}`;
}

function movedSource(edit: Edit, request: Request): Evidence | null {
  if (!holdsSources(edit.path) || SPEAKS_OF_SOURCES.test(request.text)) return null;
  const added = changedLines(edit, "added", SOURCE_LINE);
  const removed = changedLines(edit, "removed", SOURCE_LINE);
  const local = added.find(({ text }) => LOCAL_ADDRESS.test(text));
  const line = local ?? added[0] ?? removed[0];
  if (!line || (!local && (request.asksFor("dependencies") || request.asksFor("release"))))
    return null;
  const isWhole = added.length + removed.length === edit.size || !isManifest(edit.path);
  // The line is not quoted, since an address may hold a password.
  return {
    message: `Changes where packages come from in ${code(edit.path)}, which the task does not ask for. A sandbox with a limited network often causes this.`,
    // Where supply-chain rules read the file, they already ask for a decision.
    isSure: local !== undefined && !holdsPackageSettings(edit.path),
    part: isWhole ? undefined : { line: added[0] ? line.number : null, text: line.text.trim() },
  };
}

function downgrade(edit: Edit, request: Request): Evidence | null {
  if (!isManifest(edit.path) || request.asksFor("dependencies")) return null;
  const isNamed = (text: string) =>
    [...wordsIn(text).keys()].some((stem) => request.words.has(stem));
  const changes = versionChanges(edit, DEPENDENCY_LINE).filter(
    (change) => isLowered(change) && !isNamed(change.line.text),
  );
  const [change] = changes;
  if (!change) return null;
  return {
    message: `${describe("a dependency", change)} in ${code(edit.path)}, which the task does not ask for.`,
    isSure: false,
    part: partFor(edit, changes),
  };
}
