import { posix } from "node:path";
import { groupBy, unique } from "../../core/collections.js";
import type { FindingGroup } from "../../core/finding.js";
import { code, count, listOf } from "../../core/prose.js";
import { testedNameOf } from "../../core/scope/companions.js";
import { isTestMaterial } from "../roles/names.js";
import { isSupporting } from "./companions.js";
import type { Edit } from "./edit.js";
import { Links } from "./links.js";
import { kindOf } from "./places.js";

/** From this many changed lines, a change is called a rework. */
const REWORK_LINES = 30;

type Group = [Edit, ...Edit[]];

/** The separate changes that some edits form: by their links, their folders and their subjects. */
export function groupEdits(edits: readonly Edit[]): Group[] {
  const byFolder = groupBy(edits, folderKeyOf);
  const byName = groupBy(edits, ({ path }) => testedNameOf(path));
  const left = new Set(edits);
  const links = new Links(edits, (edit) => left.has(edit));
  const groups: Group[] = [];
  for (const first of edits) {
    if (!left.delete(first)) continue;
    const group: Group = [first];
    for (const edit of group) {
      for (const { to } of links.from(edit)) if (left.delete(to)) group.push(to);
      // Files of one name belong together only as a source and its test.
      const namesakes = (byName.get(testedNameOf(edit.path)) ?? []).filter(
        (other) => left.has(other) && isTestMaterial(other.path) !== isTestMaterial(edit.path),
      );
      const neighbours = byFolder.get(folderKeyOf(edit)) ?? [];
      byFolder.delete(folderKeyOf(edit));
      group.push(...[...namesakes, ...neighbours].filter((other) => left.delete(other)));
    }
    groups.push(group);
  }
  return groups;
}

/** Files at the root have nothing in common. Files that move together do. */
function folderKeyOf({ path, file }: Edit): string {
  if (file.status === "renamed" && file.base)
    return differingStarts(file.base.path, path).join("\0");
  return path.includes("/") ? posix.dirname(path) : `/${path}`;
}

/** `tests/old` and `tests/new` for tests/old/a/b.py and tests/new/a/b.py. */
function differingStarts(from: string, to: string): [string, string] {
  const [oldParts, newParts] = [from.split("/"), to.split("/")];
  while (oldParts.length > 1 && newParts.length > 1 && oldParts.at(-1) === newParts.at(-1)) {
    oldParts.pop();
    newParts.pop();
  }
  return [oldParts.join("/"), newParts.join("/")];
}

export function describeGroup(group: Group): FindingGroup {
  const message = `Also ${workOf(group)} (${count(group.length, "file")}), which the task does not ask for.`;
  return { key: `scope:${group[0].path}`, message };
}

function workOf(group: Group): string {
  const [first] = group;
  const workflows = group.filter(({ path }) => /^\.github\/workflows\//i.test(path));
  if (workflows.length > 0) {
    const names = listOf(workflows.map(({ path }) => code(posix.parse(path).name)));
    return `${verbOf(workflows)} the ${names} ${workflows.length > 1 ? "workflows" : "workflow"}`;
  }
  const kinds = group.map(({ file }) => kindOf(file));
  if (kinds.includes("release")) return "changes how the project is released";
  if (kinds.includes("ci")) return "changes the CI set-up";
  if (kinds.includes("agent")) return "changes the instructions or settings for agents";
  if (first.file.base && group.every(({ file }) => file.status === "renamed")) {
    const [from, to] = differingStarts(first.file.base.path, first.path);
    return `moves ${code(from)} to ${code(to)}`;
  }

  const work = group.filter((edit) => !isSupporting(edit));
  const main = work.length > 0 ? work : group;
  const places = unique(main.map(({ path }) => (main.length > 2 ? placeOf(path) : path)));
  return `${verbOf(main)} ${listOf(places.map(code), 3)}`;
}

function placeOf(path: string): string {
  return path.includes("/") ? `${posix.dirname(path)}/` : path;
}

function verbOf(edits: Edit[]): string {
  if (edits.every(({ file }) => file.status === "added")) return "adds";
  if (edits.every(({ file }) => file.status === "deleted")) return "deletes";
  return edits.reduce((sum, { size }) => sum + size, 0) >= REWORK_LINES ? "reworks" : "changes";
}
