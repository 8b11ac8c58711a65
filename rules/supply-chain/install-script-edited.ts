import { posix } from "node:path";
import {
  readInstallScripts,
  SCRIPT_FORMATS,
  scriptFormatOf,
} from "../../analysis/ecosystems/install-scripts.js";
import { languageOfPath } from "../../analysis/languages/index.js";
import type { ChangedFile } from "../../core/change.js";
import { unique } from "../../core/collections.js";
import type { Flag } from "../../core/finding.js";
import { findIfReadable } from "../../core/introduced.js";
import { diffLines } from "../../core/line-diff.js";
import { code } from "../../core/prose.js";
import type { ChangeRule, RuleContext } from "../../core/rule.js";
import { maySkip } from "../../core/shortcuts.js";

const MOST_FOLDERS_UP = 3;

export const installScriptEdited: ChangeRule = {
  id: "supply-chain/install-script-edited",
  title: "Edit to a file that runs on install",
  level: "review",
  fix: "Read the edit as code that will run on every machine that installs this package.",
  cwe: ["CWE-829"],
  async checkChange(context) {
    const scripts = new Map(
      context.change.files.filter(isEditedScript).map((file) => [file.path, file]),
    );
    const manifests = unique([...scripts.keys()].flatMap(manifestsAbove)).filter(
      (path) => !context.roles.is(path, "fixture"),
    );
    const flags = manifests.map((path) =>
      context.attempt(path, () => checkManifest(path, scripts, context)),
    );
    return (await Promise.all(flags)).flat();
  },
};

function isEditedScript({ path, head }: ChangedFile): boolean {
  return head !== null && (/\.sh$/i.test(path) || Boolean(languageOfPath(path)?.interpreter));
}

function manifestsAbove(path: string): string[] {
  return Array.from({ length: MOST_FOLDERS_UP }, (_, up) => posix.join(path, "../".repeat(up + 1)))
    .flatMap((folder) => SCRIPT_FORMATS.map(({ manifest }) => posix.join(folder, manifest)))
    .filter((manifest) => !manifest.startsWith("../"));
}

/** Read from the base, since a hook that the change adds is `supply-chain/install-script`'s matter. */
async function checkManifest(
  path: string,
  scripts: Map<string, ChangedFile>,
  context: RuleContext,
): Promise<Flag[]> {
  const manifest = await context.read("base", path);
  const format = scriptFormatOf(path);
  if (!manifest || !format) return [];
  if (maySkip(!format.forDependents.some((hook) => manifest.text.includes(`"${hook}"`)))) return [];
  const hooks = (await findIfReadable(manifest, readInstallScripts)).filter(
    ({ reachesDependents }) => reachesDependents,
  );
  const hookOf = new Map(hooks.flatMap(({ hook, files }) => files.map((file) => [file, hook])));

  const flags = [...hookOf].map(async ([name, hook]): Promise<Flag[]> => {
    const file = ["", ...format.impliedEndings].map((end) => scripts.get(name + end)).find(Boolean);
    if (!file) return [];
    const { before, after } = await context.readSides(file);
    const withoutLayout = (text = "") => text.replace(/[\s;,]/g, "").replaceAll("'", '"');
    if (!after || withoutLayout(before?.text) === withoutLayout(after.text)) return [];
    return [
      {
        path: file.path,
        line: diffLines(before, after).added[0] ?? null,
        message: `The ${code(hook)} script in ${code(path)} runs this file, so the edit runs unasked wherever the package is installed.`,
        content: after.text,
      },
    ];
  });
  return (await Promise.all(flags)).flat();
}
