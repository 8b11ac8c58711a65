import { posix } from "node:path";
import { type Document, oncePerDocument } from "../../../core/document.js";
import { UnreadableError } from "../../../core/errors.js";
import { parseJson } from "../../config/json.js";
import type { ShellAnalysis, ShellCommand } from "../../shell/index.js";

/** These also run on the machine of everyone who depends on the package. */
const FOR_DEPENDENTS = ["preinstall", "install", "postinstall"];
const FOR_CONTRIBUTORS = [
  "preprepare",
  "prepare",
  "postprepare",
  "prepublish",
  "dependencies",
  "pnpm:devPreinstall",
];

const MOST_SCRIPTS = 100;

/** A script in package.json that installing runs, by itself or through another. */
export interface InstallScript {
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
    const scripts = parseJson(document).get("scripts");
    const hooks = [...FOR_DEPENDENTS, ...FOR_CONTRIBUTORS].filter(
      (hook) => scripts?.get(hook)?.text,
    );
    if (hooks.length === 0) return [];

    const { analyseShell } = await import("../../shell/index.js");
    // A map's iteration takes in what is added on the way, and each script once.
    const reached = new Map(hooks.map((hook) => [hook, hook]));
    const found: InstallScript[] = [];
    for (const [name, hook] of reached) {
      const { text, line = 1 } = scripts?.get(name) ?? {};
      if (!text) continue;
      if (found.length === MOST_SCRIPTS)
        throw new UnreadableError(
          document.path,
          `Installing runs over ${MOST_SCRIPTS} of its scripts.`,
        );
      const analysis = analyseShell(text, document.path);
      const files = analysis.scripts.map((path) => posix.join(posix.dirname(document.path), path));
      found.push({
        hook,
        name,
        text,
        line,
        analysis,
        files,
        reachesDependents: FOR_DEPENDENTS.includes(hook),
      });
      for (const called of analysis.commands.flatMap(scriptsCalledBy)) {
        if (!reached.has(called)) reached.set(called, hook);
      }
    }
    return found;
  },
);

/** The names of the package's scripts that a command may start. */
export function scriptsCalledBy({ program, argv }: ShellCommand): string[] {
  const words = argv.slice(1).filter((word) => !word.startsWith("-"));
  const isRunner =
    /^(?:npm|pnpm|yarn|bun)$/.test(program) || (program === "node" && argv[1] === "--run");
  const names = isRunner ? words.filter((word) => !/^run(?:-script)?$/.test(word)).slice(0, 1) : [];
  const all = /^(?:run-[sp]|npm-run-all2?)$/.test(program) ? words : names;
  return all
    .filter((name) => !/^(?:install|i|ci|add|exec|dlx|x)$/.test(name))
    .flatMap((name) => [name, `pre${name}`, `post${name}`]);
}
