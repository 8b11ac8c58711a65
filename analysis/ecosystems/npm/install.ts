import { parseJson } from "../../config/json.js";
import type { ShellCommand } from "../../shell/model.js";
import type { InstallProgram, ManifestScripts } from "../ecosystem.js";
import { format } from "../formats.js";
import scripts from "./scripts.json" with { type: "json" };

/** What projects run on installing every day, and the shell's own words around it. */
const EVERYDAY = new RegExp(`^(?:${scripts.everyday.join("|")})(?:@[\\w.^~]+)?(?: |$)`);
const LAUNCHER =
  /^(?:npx|pnpx|bunx|(?:pnpm|yarn|npm|bun)(?: exec| dlx)?) (?:(?:-y|--yes|--no-install) )?/;

export const manifestScripts: ManifestScripts = {
  ...scripts,
  read(document) {
    const entries = parseJson(document).get("scripts")?.entries ?? [];
    return entries.map(([name, { text = "", line }]) => ({ name, text, line }));
  },
  calledBy,
  isEveryday: (command) => EVERYDAY.test(command.replace(LAUNCHER, "")),
  globalInstall:
    /^(?:(?:npm|pnpm|bun) (?=(?:\S+ ){0,9}(?:-g|--global|--location=global)(?: |$))(?:\S+ ){0,3}(?:i|install|add) |yarn global add )/,
};

export const installPrograms: InstallProgram[] = [
  format([".pnpmfile.{cjs,mjs}"], ({ text }) => {
    const message =
      "pnpm runs this file on every install, even with scripts switched off, and it can swap any dependency.";
    return [{ line: null, message, content: text }];
  }),
  {
    ...format([".yarn/{releases,plugins}/**"], ({ text }) => {
      const message = "Edits code that Yarn runs for every command, even `yarn --version`.";
      const advisories = ["CVE-2025-59828", "CVE-2025-65099"];
      return [{ line: null, message, advisories, content: text }];
    }),
    needsSetting: true,
  },
];

function calledBy({ program, argv }: ShellCommand): string[] {
  const words = argv.slice(1).filter((word) => !word.startsWith("-"));
  const isRunner =
    /^(?:npm|pnpm|yarn|bun)$/.test(program) || (program === "node" && argv[1] === "--run");
  const names = isRunner ? words.filter((word) => !/^run(?:-script)?$/.test(word)).slice(0, 1) : [];
  const all = /^(?:run-[sp]|npm-run-all2?)$/.test(program) ? words : names;
  return all
    .filter((name) => !/^(?:install|i|ci|add|exec|dlx|x)$/.test(name))
    .flatMap((name) => [name, `pre${name}`, `post${name}`]);
}
