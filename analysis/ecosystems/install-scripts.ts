import { posix } from "node:path";
import type { Document } from "../../core/document.js";
import { oncePerDocument } from "../../core/once-per-document.js";
import { UnreadableError } from "../../core/errors.js";
import type { ShellAnalysis } from "../shell/index.js";
import type { ManifestScripts } from "./ecosystem.js";
import { ECOSYSTEMS } from "./index.js";

export const SCRIPT_FORMATS = ECOSYSTEMS.flatMap(({ manifestScripts }) => manifestScripts ?? []);

const MOST_SCRIPTS = 100;

/** A script in a manifest that installing runs, by itself or through another. */
export interface InstallScript {
  format: ManifestScripts;
  hook: string;
  reachesDependents: boolean;
  name: string;
  text: string;
  line: number;
  analysis: ShellAnalysis;
  /** The files that it runs, from the repository's root. */
  files: string[];
}

export const readInstallScripts = oncePerDocument(
  async (document: Document): Promise<InstallScript[]> => {
    const format = scriptFormatOf(document.path);
    if (!format) return [];
    const scripts = new Map(format.read(document).map((script) => [script.name, script]));
    const { forDependents, forContributors } = format;
    const hooks = [...forDependents, ...forContributors].filter((hook) => scripts.get(hook)?.text);
    if (hooks.length === 0) return [];

    const { analyseShell } = await import("../shell/index.js");
    // A map's iteration takes in what is added on the way, and each script once.
    const reached = new Map(hooks.map((hook) => [hook, hook]));
    const found: InstallScript[] = [];
    for (const [name, hook] of reached) {
      const { text, line = 1 } = scripts.get(name) ?? {};
      if (!text) continue;
      if (found.length === MOST_SCRIPTS)
        throw new UnreadableError(
          document.path,
          `Installing runs over ${MOST_SCRIPTS} of its scripts.`,
        );
      const analysis = analyseShell(text, document.path);
      const files = analysis.scripts.map((path) => posix.join(posix.dirname(document.path), path));
      found.push({
        format,
        hook,
        name,
        text,
        line,
        analysis,
        files,
        reachesDependents: forDependents.includes(hook),
      });
      for (const called of analysis.commands.flatMap(format.calledBy)) {
        if (!reached.has(called)) reached.set(called, hook);
      }
    }
    return found;
  },
);

export function scriptFormatOf(path: string): ManifestScripts | undefined {
  const name = posix.basename(path).toLowerCase();
  return SCRIPT_FORMATS.find(({ manifest }) => manifest.toLowerCase() === name);
}
